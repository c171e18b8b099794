package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.TextWidth;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.EntryResults;
import dev.cairn.ports.result.EntryTable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Prints entries one to a line. In a window, there is a header, ids are short and lesser columns
 * give way. A pipe gets the rows that scripts rely on.
 */
final class EntryRows {
  private static final int SUBJECT_IN_A_PIPE = 70;
  private static final int SUBJECT_WANTED = 45;
  private static final int SUBJECT_AT_LEAST = 12;
  private static final int GAP = 2;

  private EntryRows() {}

  /** The title, and then a cell for each entry. */
  private record Column(List<String> cells) {
    static Column of(
        Message title, EntryTable table, Output output, Function<EntryTable.Row, String> cell) {
      return new Column(
          Stream.concat(Stream.of(output.say(title)), table.rows().stream().map(cell))
              .map(DisplayText::oneLine)
              .toList());
    }

    int width() {
      return cells.stream().mapToInt(TextWidth::of).max().orElse(0);
    }
  }

  static void print(EntryTable table, OptionalInt window, Output output) {
    if (table.total() == 0) {
      output.line(Message.of("There are no entries yet. Record one with `cairn decide`."));
    } else if (table.rows().isEmpty()) {
      output.line(Message.of("No entry passes the filters (entries in all: {0}).", table.total()));
    } else {
      printRows(table, window, output);
    }
    output.warn(table.warnings());
  }

  static void print(EntryResults changed, Output output) {
    output.table(0, changed.entries().stream().map(EntryRows::row).toList());
    output.warn(
        changed.entries().stream().flatMap(it -> it.warnings().stream()).distinct().toList());
  }

  private static List<?> row(EntryResult result) {
    Entry entry = result.entry();
    boolean blocks = entry.isConfirmed() && !result.rules().isEmpty();
    return List.of(
        result.status() + " · " + entry.origin().spelling(),
        DisplayText.excerpt(entry.subject(), SUBJECT_WANTED),
        blocks ? Message.of("blocks {0}", String.join(", ", result.rules())) : "");
  }

  private static void printRows(EntryTable table, OptionalInt window, Output output) {
    Column id =
        Column.of(
            Message.of("ID"),
            table,
            output,
            it -> window.isEmpty() ? it.entry().id() : it.shortId());
    Column type =
        Column.of(
            Message.of("TYPE"), table, output, it -> EntryFilter.Kind.of(it.entry()).spelling());
    Column domain = Column.of(Message.of("DOMAIN"), table, output, it -> it.entry().domain());
    Column status =
        Column.of(
            Message.of("STATUS"),
            table,
            output,
            it -> window.isEmpty() ? it.entry().status().spelling() : status(it));
    Column origin =
        Column.of(Message.of("ORIGIN"), table, output, it -> it.entry().origin().spelling());
    Column subject = Column.of(Message.of("SUBJECT"), table, output, it -> it.entry().subject());

    List<Column> columns = new ArrayList<>(List.of(id, type, domain, status, origin));
    int room = SUBJECT_IN_A_PIPE;
    if (window.isPresent()) {
      boolean allActive = table.rows().stream().allMatch(it -> status(it).equals("active"));
      for (Column lesser :
          allActive ? List.of(status, domain, origin, type) : List.of(domain, origin, type)) {
        if (roomBeside(columns, window.getAsInt()) < Math.min(SUBJECT_WANTED, subject.width())) {
          columns.remove(lesser);
        }
      }
      room = Math.max(SUBJECT_AT_LEAST, roomBeside(columns, window.getAsInt()));
    }
    List<List<String>> lines = new ArrayList<>();
    for (int at = window.isEmpty() ? 1 : 0; at < subject.cells().size(); at++) {
      List<String> line = new ArrayList<>();
      for (Column column : columns) {
        line.add(column.cells().get(at));
      }
      line.add(TextWidth.cut(subject.cells().get(at), room));
      lines.add(line);
    }
    output.table(0, lines);
    if (window.isPresent() && table.rows().size() < table.total()) {
      output.line(
          0, Output.Style.QUIET, Message.of("{0} of {1}", table.rows().size(), table.total()));
    }
  }

  private static int roomBeside(List<Column> columns, int window) {
    return window - columns.stream().mapToInt(column -> column.width() + GAP).sum();
  }

  private static String status(EntryTable.Row row) {
    return row.stale().isPresent() ? "stale" : row.entry().status().spelling();
  }
}
