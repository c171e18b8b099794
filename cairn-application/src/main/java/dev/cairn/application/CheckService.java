package dev.cairn.application;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Holds a change against the entries and every standing lesson. */
record CheckService(
    MemoryTransactions memory,
    LessonFeeds feeds,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    Supplier<Changes> changes,
    Supplier<ChangeCheck> changeCheck) {
  CheckReport check(ChangeScope scope) {
    // An edit is checked by a hook, which never waits for a scan.
    List<Message> unread =
        scope instanceof ChangeScope.Edit ? List.of() : feeds.catchUpIfReadable();
    Inventory inventory = unread.isEmpty() ? knownBefore(scope) : memory.read();
    CheckReport report = changeCheck.get().check(scope, inventory.withAllLessons());
    List<Message> warnings = new ArrayList<>(inventory.skippedFiles());
    warnings.addAll(location.warnings());
    warnings.addAll(unread.isEmpty() ? knowledgeBase.gapsInHistory(inventory) : unread);
    warnings.addAll(report.warnings());
    return new CheckReport(
        report.folder(),
        report.changedFiles(),
        report.findings(),
        report.skipped(),
        !inventory.skippedFiles().isEmpty() || !unread.isEmpty(),
        warnings);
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
