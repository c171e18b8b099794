package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.Section;
import java.util.List;
import java.util.Set;

/** The newest active entries of each kind that a reply may give although they match no task. */
final class NewestByKind {
  private final Newest global;
  private final Newest due;
  private final Newest noGos;
  private final Newest debts;
  private final Newest decisions;
  private final Newest pitfalls;

  /** Keeps at most {@code limit} of each kind. */
  NewestByKind(Knowledge knowledge, int limit) {
    global = new Newest(limit);
    due = new Newest(limit);
    noGos = new Newest(limit);
    debts = new Newest(limit);
    decisions = new Newest(limit);
    pitfalls = new Newest(limit);
    Set<String> dueIds = knowledge.aging().revisit().keySet();
    for (Entry entry : knowledge.entries()) {
      shelve(entry, dueIds);
    }
  }

  List<Entry> global() {
    return global.entries();
  }

  /** The entries with a revisit condition that holds. */
  List<Entry> due() {
    return due.entries();
  }

  Newest in(Section section) {
    if (section == Section.NO_GO) {
      return noGos;
    }
    if (section == Section.ACTIVE_DEBT) {
      return debts;
    }
    return section == Section.PITFALLS ? pitfalls : decisions;
  }

  private void shelve(Entry entry, Set<String> dueIds) {
    in(Section.of(entry)).offer(entry);
    if (entry.isGlobal()) {
      global.offer(entry);
    }
    if (!dueIds.isEmpty() && dueIds.contains(entry.id())) {
      due.offer(entry);
    }
  }
}
