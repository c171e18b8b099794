package dev.cairn.application;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.evidence.internal.EvidenceFeed;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Retirement;
import dev.cairn.domain.knowledge.internal.StageChange;
import dev.cairn.domain.knowledge.internal.UnsavedLessons;
import dev.cairn.domain.knowledge.internal.lesson.LessonSet;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.result.ScanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Writes to the store what a project's sources teach, and retires what they no longer do. */
record ScanService(
    MemoryTransactions memory,
    LessonFeeds feeds,
    EvidenceFeed evidence,
    KnowledgeBase knowledgeBase) {
  ScanResult scan(Progress progress) {
    // A store that cannot be opened should fail before a long scan, not after.
    memory.read();
    // What this reading does not finish, the gathering below does, and fails where it fails.
    CompletableFuture<?> files =
        CompletableFuture.runAsync(evidence::readFiles).exceptionally(failure -> null);
    List<LessonSet> lessons;
    try {
      lessons = Lists.map(feeds.all(), feed -> feed.refresh(progress));
    } finally {
      files.join();
    }
    ScanResult result = memory.update((inventory, batch) -> save(inventory.with(lessons), batch));
    evidence.current();
    knowledgeBase.serve(memory.read());
    return result;
  }

  private static ScanResult save(Inventory inventory, Batch batch) {
    MinedLessons history = inventory.history().orElseThrow();
    UnsavedLessons unsaved = inventory.unsaved();
    List<Flag> retired = Lists.filter(inventory.overturned(), flag -> !flag.entry().isConfirmed());
    List<Flag> vouched = Lists.filter(inventory.overturned(), flag -> flag.entry().isConfirmed());
    List<StagedEntry> questions = Lists.map(vouched, Retirement::proposed);
    StageChange.proposed(inventory).ifPresent(questions::add);
    questions.removeIf(item -> inventory.hasStaged(item.id()));
    List<StagedEntry> staged = Lists.concat(unsaved.staged(), questions);
    unsaved.entries().forEach(batch::save);
    retired.forEach(flag -> batch.save(Retirement.retired(flag)));
    staged.forEach(batch::save);
    List<Message> warnings = new ArrayList<>(inventory.skippedFiles());
    warnings.addAll(history.warnings());
    for (Entry entry : Lists.concat(unsaved.entries(), Lists.map(staged, StagedEntry::draft))) {
      if ((entry.summary() + entry.reason()).contains(Secrets.MARK)) {
        warnings.add(
            Message.of("A secret in a commit message was redacted in {0}. Revoke it.", entry.id()));
      }
    }
    return new ScanResult(
        history.commits(),
        unsaved.entries(),
        staged,
        retired,
        unsaved.background().size(),
        inventory.stage(),
        warnings);
  }
}
