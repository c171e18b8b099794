package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The signals in the pool that are about one subject. Enough of them earn a person's attention. */
public record Sightings(List<Signal> signals) {

  static final int ENOUGH = 3;

  /** Every subject's sightings, each oldest first. */
  public static List<Sightings> in(List<Signal> pool) {
    Map<String, List<Signal>> groups = new LinkedHashMap<>();
    List<Signal> oldestFirst = new ArrayList<>(pool);
    oldestFirst.sort(Comparator.comparing(Signal::capturedAt).thenComparing(Signal::id));
    for (Signal signal : oldestFirst) {
      groups.computeIfAbsent(key(signal), unused -> new ArrayList<>()).add(signal);
    }
    return Lists.map(groups.values(), Sightings::new);
  }

  static Sightings of(Signal signal, List<Signal> pool) {
    String key = key(signal);
    List<Signal> alike = Lists.filter(pool, other -> key(other).equals(key));
    return alike.isEmpty() ? new Sightings(alike) : in(alike).get(0);
  }

  Sightings and(Signal signal) {
    return new Sightings(Lists.concat(signals, List.of(signal)));
  }

  boolean areEnough() {
    return signals.size() >= ENOUGH;
  }

  /** All that the signals say, as one entry under the id of the first. */
  public Entry draft() {
    String id = signals.get(0).id();
    Entry draft = signals.get(0).draft(id);
    for (Signal later : signals.subList(1, signals.size())) {
      draft = Merge.into(draft, later.draft(id));
    }
    return draft;
  }

  private static String key(Signal signal) {
    return Merge.twinKey(signal.draft(signal.id()));
  }
}
