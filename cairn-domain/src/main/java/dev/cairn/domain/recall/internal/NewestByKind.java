package dev.cairn.domain.recall.internal;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.text.internal.Top;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The newest active entries of each kind that a reply may give although they match no task.
 *
 * @param due those with a revisit condition that holds
 */
record NewestByKind(Top<Entry> global, Top<Entry> due, Map<Section, Top<Entry>> bySection) {

  /** Keeps at most {@code limit} of each kind. */
  static NewestByKind among(Knowledge knowledge, int limit) {
    Comparator<Entry> newestFirst = (one, other) -> other.createdAt().compareTo(one.createdAt());
    NewestByKind newest =
        new NewestByKind(
            new Top<>(limit, newestFirst), new Top<>(limit, newestFirst), new HashMap<>());
    for (Section section : Section.values()) {
      newest.bySection.put(section, new Top<>(limit, newestFirst));
    }
    Set<String> dueIds = knowledge.aging().revisit().keySet();
    for (Entry entry : knowledge.entries()) {
      newest.in(Section.of(entry)).offer(entry);
      if (entry.isGlobal()) {
        newest.global.offer(entry);
      }
      if (!dueIds.isEmpty() && dueIds.contains(entry.id())) {
        newest.due.offer(entry);
      }
    }
    return newest;
  }

  Top<Entry> in(Section section) {
    return requireNonNull(bySection.get(section));
  }
}
