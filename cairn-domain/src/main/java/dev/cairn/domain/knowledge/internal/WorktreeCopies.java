package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is recorded in a linked worktree goes with it, unless it is committed and merged. So a copy
 * is kept outside, as an item for review, and offered in each checkout that lacks it.
 */
public final class WorktreeCopies {
  private WorktreeCopies() {}

  /** The copies of some saved records. That of a retired one withdraws its offer. */
  public static List<StagedEntry> of(
      Collection<Entry> entries, Collection<StagedEntry> items, String worktree) {
    Map<String, StagedEntry> copies = new LinkedHashMap<>();
    for (StagedEntry item : items) {
      if (item.phase().isEmpty() && item.draft().isActive()) {
        copies.put(item.draft().id(), copy(item.draft(), item.isPending(), worktree));
      }
    }
    for (Entry entry : entries) {
      copies.put(entry.id(), copy(entry, entry.isActive(), worktree));
    }
    // What history or a decision record teaches is learned again wherever it holds.
    return Lists.filter(
        copies.values(),
        it -> it.draft().learnedFrom().isEmpty() && it.draft().origin() != Origin.ADR);
  }

  /** Those that say something which this checkout has neither got nor ruled on. */
  static List<StagedEntry> offered(
      List<StagedEntry> copies, List<Entry> stored, List<StagedEntry> staged) {
    if (copies.isEmpty()) {
      return List.of();
    }
    Map<String, Entry> byId = new HashMap<>();
    stored.forEach(entry -> byId.put(entry.id(), entry));
    Set<String> ruled = new HashSet<>();
    for (StagedEntry item : staged) {
      ruled.add(item.id());
      if (item.review() != StagedEntry.Review.ACCEPTED || !byId.containsKey(item.draft().id())) {
        ruled.add(item.draft().id());
      }
    }
    return Lists.filter(
        copies,
        copy ->
            copy.isPending()
                && !ruled.contains(copy.id())
                && !ruled.contains(copy.draft().id())
                && isNews(copy.draft(), byId));
  }

  private static boolean isNews(Entry draft, Map<String, Entry> stored) {
    Entry known =
        stored.containsKey(draft.id())
            ? stored.get(draft.id())
            : Lists.find(stored.values(), it -> Merge.areTwins(it, draft)).orElse(null);
    return known == null
        || (known.isActive()
            && known.updatedAt().isBefore(draft.updatedAt())
            && saysMore(draft, known));
  }

  /** {@link Merge#adds} compares whole records, which is too slow for a hook. */
  private static boolean saysMore(Entry draft, Entry known) {
    return !known.reason().contains(draft.reason())
        || !known.instruction().contains(draft.instruction())
        || Merge.addsRules(known, draft);
  }

  private static StagedEntry copy(Entry entry, boolean offered, String worktree) {
    String id = Ids.stable("staged", entry.createdAt(), entry.subject(), entry.id() + worktree);
    Entry draft = entry.isConfirmed() ? entry.toBuilder().origin(Origin.REPORTED).build() : entry;
    String why =
        Message.of("It was recorded in the worktree {0}, and is not in this checkout.", worktree)
            .toString();
    return new StagedEntry(
        id,
        entry.id(),
        draft,
        offered ? StagedEntry.Review.PENDING : StagedEntry.Review.EXPIRED,
        why,
        Optional.empty(),
        entry.createdAt(),
        Map.of());
  }
}
