package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.Imported;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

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
    Map<String, String> successors = successors(folder.records());
    Map<String, Entry> entries = new LinkedHashMap<>();
    List<StagedEntry> staged = new ArrayList<>();
    List<Imported> outcomes = new ArrayList<>();
    Set<String> titles = new HashSet<>();
    for (DecisionRecord record : folder.records()) {
      List<Message> notes = new ArrayList<>(record.doubts());
      Standing standing = record.standing();
      String successor = successors.get(record.file());
      if (successor != null && (standing == Standing.ACCEPTED || standing == Standing.PROPOSED)) {
        standing = Standing.SUPERSEDED;
        notes.add(Message.of("{0} supersedes it.", successor));
      }
      boolean titleTaken = !standing.isRetired() && !titles.add(Text.fold(record.title()));
      RecordDraft edition = RecordDraft.of(record, standing, titleTaken, now);
      if (edition.hasRedaction()) {
        notes.add(Message.of("A secret in it was redacted."));
      }
      Reconciliation step =
          new Reconciliation(edition, traces, objections.to(edition.entry()), now);
      step.entries.forEach(entry -> entries.putIfAbsent(entry.id(), entry));
      staged.addAll(step.staged);
      outcomes.add(step.outcome(record.file(), notes));
    }
    ImportReport report = new ImportReport(folder.path(), outcomes, folder.skipped(), gone(traces));
    return new ImportPlan(List.copyOf(entries.values()), List.copyOf(staged), report);
  }

  /** The old record often still says "accepted" when a newer one has taken its place. */
  private static Map<String, String> successors(List<DecisionRecord> records) {
    Map<String, String> successors = new HashMap<>();
    for (DecisionRecord record : records) {
      if (record.standing() == Standing.ACCEPTED || record.standing() == Standing.SUPERSEDED) {
        String folder = record.file().substring(0, record.file().lastIndexOf('/') + 1);
        record.supersedes().stream()
            .map(link -> folder + Glob.cleanPath(link))
            .filter(file -> !file.equals(record.file()))
            .forEach(file -> successors.put(file, record.file().substring(folder.length())));
      }
    }
    return successors;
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
