package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The signals in the pool that are about one subject. Enough of them earn a person's attention. */
public record Sightings(List<Signal> signals) {

  static final int ENOUGH = 3;

  /** Every subject's sightings, each oldest first. */
  public static List<Sightings> in(List<Signal> pool) {
    Map<String, List<Signal>> groups = new LinkedHashMap<>();
    pool.stream()
        .sorted(Comparator.comparing(Signal::capturedAt).thenComparing(Signal::id))
        .forEach(
            signal -> groups.computeIfAbsent(key(signal), unused -> new ArrayList<>()).add(signal));
    return groups.values().stream().map(Sightings::new).toList();
  }

  static Sightings of(Signal signal, List<Signal> pool) {
    String key = key(signal);
    List<Signal> alike = pool.stream().filter(other -> key(other).equals(key)).toList();
    return alike.isEmpty() ? new Sightings(alike) : in(alike).get(0);
  }

  Sightings and(Signal signal) {
    return new Sightings(Stream.concat(signals.stream(), Stream.of(signal)).toList());
  }

  boolean areEnough() {
    return signals.size() >= ENOUGH;
  }

  /** All that the signals say, as one entry under the id of the first. */
  public Entry draft() {
    String id = signals.get(0).id();
    return signals.stream().map(signal -> signal.draft(id)).reduce(Merge::into).orElseThrow();
  }

  private static String key(Signal signal) {
    return Merge.twinKey(signal.draft(signal.id()));
  }
}
