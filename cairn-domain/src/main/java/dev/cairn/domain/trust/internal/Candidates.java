package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pooled signals and staged items that are worth showing, one for each subject. */
public final class Candidates {

  private Candidates() {}

  /** Each has the id of its staged item or first signal. What a person has ruled on is left out. */
  public static List<Entry> of(List<Entry> entries, List<StagedEntry> staged, List<Signal> pool) {
    if (staged.isEmpty() && pool.isEmpty()) {
      return List.of();
    }
    Map<String, Entry> candidates = new LinkedHashMap<>();
    for (Sightings sightings : Sightings.in(pool)) {
      Entry draft = sightings.draft();
      candidates.put(Merge.twinKey(draft), draft);
    }
    staged.forEach(item -> candidates.remove(Merge.twinKey(item.draft())));
    if (!candidates.isEmpty()) {
      entries.forEach(entry -> candidates.remove(Merge.twinKey(entry)));
    }
    for (StagedEntry item : staged) {
      if (item.isPending() && item.phase().isEmpty() && item.draft().isActive()) {
        candidates.putIfAbsent(
            Merge.twinKey(item.draft()), item.draft().toBuilder().id(item.id()).build());
      }
    }
    return Lists.filter(candidates.values(), draft -> !Placeholders.hasNoSubject(draft));
  }
}
