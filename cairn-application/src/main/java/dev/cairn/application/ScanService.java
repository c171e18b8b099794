package dev.cairn.application;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Retirement;
import dev.cairn.domain.knowledge.internal.StageChange;
import dev.cairn.domain.knowledge.internal.UnsavedLessons;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.result.ScanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes to the store what a project's history and its decision records teach. */
final class ScanService {

  private final Workbench bench;

  ScanService(Workbench bench) {
    this.bench = bench;
  }

  ScanResult scan(Progress progress) {
    // A store that cannot be opened should fail before a long scan, not after.
    bench.ledger().read();
    MinedLessons learned = bench.lessons().mine(progress);
    ScanResult result =
        bench
            .ledger()
            .update(
                (inventory, batch) ->
                    harvest(
                        new Inventory(inventory.memory(), Optional.of(learned)), learned, batch));
    bench.serve(bench.ledger().read());
    return result;
  }

  private static ScanResult harvest(Inventory inventory, MinedLessons learned, Batch batch) {
    UnsavedLessons harvest = inventory.harvest();
    List<Flag> retired =
        inventory.overturned().stream().filter(flag -> !flag.entry().isConfirmed()).toList();
    Stream<StagedEntry> questions =
        Stream.concat(
            inventory.overturned().stream()
                .filter(flag -> flag.entry().isConfirmed())
                .map(Retirement::proposed),
            StageChange.proposed(inventory).stream());
    List<StagedEntry> staged =
        Stream.concat(
                harvest.staged().stream(),
                questions.filter(item -> !inventory.hasStaged(item.id())))
            .toList();
    harvest.entries().forEach(batch::save);
    retired.forEach(flag -> batch.save(Retirement.retired(flag)));
    staged.forEach(batch::save);
    List<Message> warnings = new ArrayList<>(Briefing.damage(inventory));
    warnings.addAll(learned.warnings());
    Stream.concat(harvest.entries().stream(), staged.stream().map(StagedEntry::draft))
        .filter(entry -> (entry.summary() + entry.reason()).contains(Secrets.MARK))
        .forEach(
            entry ->
                warnings.add(
                    Message.of(
                        "A secret in a commit message was redacted in {0}. Revoke it.",
                        entry.id())));
    return new ScanResult(
        learned.commits(),
        harvest.entries(),
        staged,
        retired,
        harvest.background().size(),
        inventory.stage(),
        warnings);
  }
}
