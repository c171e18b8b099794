package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.Skipped;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What importing a folder of records writes. The saves may be made in any order, or only in part:
 * planning again gives those that are left.
 */
public record ImportPlan(List<Entry> entries, List<StagedEntry> staged, ImportReport report) {

  /** {@code exists} tells whether the file of a record from an earlier import is still there. */
  public static ImportPlan of(
      DecisionRecords.Folder folder, Predicate<String> exists, Memory memory, Instant now) {
    EarlierImports traces = new EarlierImports(memory, exists);
    ReviewReasons objections = new ReviewReasons(memory);
    RecordLinks links = new RecordLinks(folder.records());
    Map<String, Reconciliation> steps = new LinkedHashMap<>();
    Set<String> titles = new HashSet<>();
    for (DecisionRecord record : folder.records()) {
      List<Message> notes = new ArrayList<>(record.doubts());
      Standing standing = record.standing();
      Optional<DecisionRecord> successor = links.successorOf(record);
      if (successor.isPresent()
          && (standing == Standing.ACCEPTED || standing == Standing.PROPOSED)) {
        standing = Standing.SUPERSEDED;
        notes.add(Message.of("{0} supersedes it.", nameOf(successor.get())));
      }
      links
          .namesakeOf(record)
          .ifPresent(first -> notes.add(Message.of("{0} has the same number.", nameOf(first))));
      boolean titleTaken = !standing.isRetired() && !titles.add(Text.fold(record.title()));
      RecordDraft draft = RecordDraft.of(record, standing, titleTaken, now);
      if (draft.hasRedaction()) {
        notes.add(Message.of("A secret in it was redacted."));
      }
      steps.put(
          record.file(),
          new Reconciliation(draft, traces, objections.to(draft.entry()), notes, now));
    }
    for (DecisionRecord record : folder.records()) {
      links
          .successorOf(record)
          .map(successor -> steps.get(successor.file()))
          .ifPresent(next -> next.succeed(Objects.requireNonNull(steps.get(record.file()))));
    }
    Map<String, Entry> entries = new LinkedHashMap<>();
    steps
        .values()
        .forEach(
            step -> step.changedEntry().ifPresent(entry -> entries.putIfAbsent(entry.id(), entry)));
    return new ImportPlan(
        List.copyOf(entries.values()),
        steps.values().stream().flatMap(step -> step.staged.stream()).toList(),
        new ImportReport(
            folder.path(),
            steps.values().stream().map(Reconciliation::outcome).toList(),
            folder.skipped().stream()
                .map(file -> new Skipped(Secrets.without(file.file()), file.cause()))
                .toList(),
            Stream.concat(gone(traces).stream(), noLongerRecords(folder, traces)).toList()));
  }

  private static String nameOf(DecisionRecord record) {
    return Secrets.without(Glob.fileName(record.file()));
  }

  /** The file may be in the middle of an edit, so this too is left to a person. */
  private static Stream<Message> noLongerRecords(
      DecisionRecords.Folder folder, EarlierImports traces) {
    return folder.skipped().stream()
        .flatMap(file -> traces.entry(file.file()).stream())
        .filter(trace -> trace.item().isActive())
        .map(
            trace ->
                Message.of(
                    "{0} was skipped, but its entry is still served. If it should not be, run `cairn memory archive {1}`.",
                    trace.imprint().file(), trace.item().id()));
  }

  /** A record can be missing on one branch only, so its entry is left to a person. */
  private static List<Message> gone(EarlierImports traces) {
    return traces.unclaimed().stream()
        .map(
            trace ->
                Message.of(
                    "The record {0} is gone. If its decision is too, run `cairn memory archive {1}`.",
                    trace.imprint().file(), trace.item().id()))
        .toList();
  }
}
