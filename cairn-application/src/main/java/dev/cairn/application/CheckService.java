package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.check.internal.StoreVersions;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.RangeMemory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Holds a change against the entries and every standing lesson. */
record CheckService(
    MemoryTransactions memory,
    LessonFeeds feeds,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    Supplier<Changes> changes,
    StoreVersions versions,
    Supplier<ChangeCheck> changeCheck) {
  CheckReport check(ChangeScope scope) {
    // An edit is checked by a hook, which never waits for a scan.
    List<Message> unread =
        scope instanceof ChangeScope.Edit ? List.of() : feeds.catchUpIfReadable();
    Inventory inventory = unread.isEmpty() ? knownBefore(scope) : memory.read();
    List<Message> unknown = new ArrayList<>();
    Optional<RangeMemory> range =
        scope instanceof ChangeScope.Range commits ? memoryOf(commits, unknown) : Optional.empty();
    List<Entry> entries = inventory.withAllLessons();
    if (range.isPresent()) {
      entries = range.get().rules(entries);
      unknown.addAll(range.get().gaps(inventory));
    }
    CheckReport report = changeCheck.get().check(scope, entries);
    List<Message> warnings = new ArrayList<>(inventory.skippedFiles());
    warnings.addAll(location.warnings());
    warnings.addAll(unread.isEmpty() ? knowledgeBase.gapsInHistory(inventory) : unread);
    warnings.addAll(unknown);
    warnings.addAll(report.warnings());
    return new CheckReport(
        report.folder(),
        report.changedFiles(),
        report.findings(),
        report.skipped(),
        !inventory.skippedFiles().isEmpty() || !unread.isEmpty() || !unknown.isEmpty(),
        warnings,
        range.isPresent() ? range.get().changes() : List.of());
  }

  /** Empty if the store is the same all through the range, or cannot be read, which is noted. */
  private Optional<RangeMemory> memoryOf(ChangeScope.Range range, List<Message> unknown) {
    try {
      List<Inventory> states = Lists.map(versions.around(range), memory::asShared);
      return states.isEmpty()
          ? Optional.empty()
          : Optional.of(RangeMemory.of(states.get(0), states.get(1), states.get(2)));
    } catch (CairnException e) {
      unknown.add(Message.of("The rules of the base were not checked. {0}", e.explanation()));
      return Optional.empty();
    }
  }

  /**
   * A range that is on the default branch already has overturned the lessons that it goes against.
   */
  private Inventory knownBefore(ChangeScope scope) {
    Inventory current = memory.read();
    return scope instanceof ChangeScope.Range range
        ? feeds
            .git()
            .asOf(range.from())
            .or(() -> changes.get().commitNamed(range.from()).flatMap(feeds.git()::asOf))
            .map(current::asOf)
            .orElse(current)
        : current;
  }
}
