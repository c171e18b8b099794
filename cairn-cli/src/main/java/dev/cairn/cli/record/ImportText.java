package dev.cairn.cli.record;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.adr.ImportReport;
import dev.cairn.domain.adr.Imported;
import dev.cairn.domain.adr.Skipped;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An import's report for a person: the figures, then only the files that need a word. */
record ImportText(ImportReport report, Output output) {

  private static final int MAX_NAMED = 10;

  void print() {
    totals();
    List<List<?>> notes = new ArrayList<>();
    for (Imported record : report.records()) {
      record.notes().forEach(note -> notes.add(row(record.file(), note)));
    }
    output.section(Message.of("Notes"), notes);
    output.section(Message.of("Skipped"), skipped());
    output.warn(report.warnings());
  }

  private void totals() {
    if (report.records().isEmpty()) {
      output.line(Message.of("No decision records were found in {0}.", report.folder()));
      return;
    }
    output.line(
        Message.of(
            "{0} in {1}: {2} added, {3} updated, {4} unchanged.",
            Message.counted(report.records().size(), "{0} record", "{0} records"),
            report.folder(),
            report.count(Imported.Change.ADDED),
            report.count(Imported.Change.UPDATED),
            report.count(Imported.Change.UNCHANGED)));
    output.table(
        1,
        Arrays.stream(Imported.State.values())
            .filter(state -> report.count(state) > 0)
            .map(state -> List.of(report.count(state), label(state)))
            .toList());
  }

  private static Message label(Imported.State state) {
    return switch (state) {
      case DECISION -> Message.of("in force");
      case REJECTION -> Message.of("rejected, and served as no-go");
      case STAGED -> Message.of("waiting for `cairn review`");
      case RETIRED -> Message.of("retired: kept, but not served");
    };
  }

  /** A folder of images would bury the files that a person may have expected to be read. */
  private List<List<?>> skipped() {
    List<List<?>> rows = new ArrayList<>();
    int others = 0;
    for (Skipped file : report.skipped()) {
      if (file.cause() != Skipped.Cause.NOT_MARKDOWN || ++others <= MAX_NAMED) {
        rows.add(row(file.file(), file.explanation()));
      }
    }
    if (others > MAX_NAMED) {
      Message more =
          Message.of("{0} more that are not Markdown; --json lists them", others - MAX_NAMED);
      rows.add(List.of("…", more));
    }
    return rows;
  }

  private List<?> row(String file, Message said) {
    String prefix = report.folder() + "/";
    return List.of(file.startsWith(prefix) ? file.substring(prefix.length()) : file, said);
  }
}
