package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What takes back one write.
 *
 * @param entries as they were before it, and likewise {@code items} and {@code stage}
 * @param added the entries that it made
 * @param outcome what it left of all those
 */
public record Reversal(
    Touched touched,
    List<Entry> entries,
    List<StagedEntry> items,
    Optional<Stage> stage,
    List<Entry> added,
    List<?> outcome) {

  /** The records that a write saved. */
  public record Touched(Set<String> entryIds, Set<String> itemIds, boolean stage) {
    private List<Entry> entriesIn(Memory memory) {
      return Lists.filter(memory.entries(), entry -> entryIds.contains(entry.id()));
    }

    private List<?> in(Memory memory) {
      return List.of(
          Set.copyOf(entriesIn(memory)),
          Set.copyOf(Lists.filter(memory.staged(), item -> itemIds.contains(item.id()))),
          memory.stage().filter(any -> stage));
    }
  }

  /** A lesson that was only in the cache counts as made by the write, and so goes back there. */
  public static Reversal of(Touched touched, Inventory before, Memory after) {
    List<Entry> entries = touched.entriesIn(before.memory());
    List<Entry> added = new ArrayList<>(touched.entriesIn(after));
    added.removeIf(entry -> Lists.any(entries, old -> old.id().equals(entry.id())));
    return new Reversal(
        touched,
        entries,
        Lists.filter(before.awaitingReview(), item -> touched.itemIds().contains(item.id())),
        Optional.of(before.memory().stage().orElse(Stage.INITIAL)).filter(any -> touched.stage()),
        added,
        touched.in(after));
  }

  /** Whether nobody has changed those records since, so that no later work would be lost. */
  public boolean fits(Memory now) {
    return touched.in(now).equals(outcome);
  }
}
