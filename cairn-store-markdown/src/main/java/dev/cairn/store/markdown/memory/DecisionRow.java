package dev.cairn.store.markdown.memory;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.MalformedText;
import dev.cairn.store.markdown.text.Escapes;
import dev.cairn.store.markdown.text.Metadata;
import dev.cairn.store.markdown.text.TypedDates;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code | date | decision | why | rejected; rejected |}. A rejection chooses nothing, so its
 * subject stands first among the rejected.
 *
 * @param header the columns under the table's header; none if it has no header
 */
record DecisionRow(int from, String line, List<Column> header) implements Layout.Slot<Entry> {
  static final String BARS = "|｜";

  private static final String LIST_MARKS = ";；、";

  /** The cells of a line, still escaped. */
  static List<String> cellsOf(String line) {
    List<String> cells = Escapes.CELL.split(Metadata.visible(line), BARS);
    int first = cells.size() > 1 && cells.get(0).isEmpty() ? 1 : 0;
    int end =
        cells.size() - (cells.size() > first + 1 && cells.get(cells.size() - 1).isEmpty() ? 1 : 0);
    return cells.subList(first, end).stream().map(Escapes::trim).toList();
  }

  /** A new row for a table with these columns. */
  static String of(Entry entry, List<Column> columns) {
    return new DecisionRow(0, "", columns).rewritten(entry).get(0);
  }

  @Override
  public String source() {
    return header + line;
  }

  @Override
  public Entry read() {
    List<String> cells = cellsOf(line);
    boolean undated = cells.size() < Column.USUAL.size() && TypedDates.date(cells.get(0)).isEmpty();
    List<Column> guessed = Column.USUAL.subList(undated ? 1 : 0, Column.USUAL.size());
    return shown(cells, header.isEmpty() ? guessed : header).entry(Metadata.fieldsIn(line));
  }

  @Override
  public List<String> rewritten(Entry entry) {
    List<Column> columns = header.isEmpty() ? Column.USUAL : header;
    List<String> old = cellsOf(line);
    List<String> cells = new ArrayList<>();
    for (Column column : columns) {
      String kept = cells.size() < old.size() ? old.get(cells.size()) : "";
      cells.add(column == Column.OTHER ? kept : cell(entry, column, columns));
    }
    String comment = Metadata.of(shown(cells, columns).comment(entry));
    return List.of(
        "| " + String.join(" | ", cells) + " " + Metadata.othersIn(line) + comment + " |");
  }

  private static String cell(Entry entry, Column column, List<Column> columns) {
    boolean listed = entry.rejectsSubject() && columns.contains(Column.REJECTED);
    String subject =
        Marks.struckUnless(
            entry.isActive(),
            Marks.write(listed ? Escapes.LIST_ITEM : Escapes.CELL, entry.subject()));
    return switch (column) {
      case DATE -> VisibleEntry.dateOf(entry).map(LocalDate::toString).orElse("");
      case DECISION -> listed ? Marks.NOTHING : subject;
      case WHY -> Marks.write(Escapes.CELL, entry.reason());
      case REJECTED ->
          Stream.concat(
                  listed ? Stream.of(subject) : Stream.empty(),
                  VisibleEntry.alternativesOf(entry).stream()
                      .map(name -> Marks.write(Escapes.LIST_ITEM, name)))
              .collect(Collectors.joining("; "));
      case OTHER -> "";
    };
  }

  private static VisibleEntry shown(List<String> cells, List<Column> columns) {
    if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new MalformedText(
          Message.of(
              "The row has {0} cells, and its table {1}. Write a bar within a cell as \\|.",
              cells.size(), columns.size()));
    }
    Optional<String> rejected = find(Column.REJECTED, cells, columns);
    List<String> items = new ArrayList<>(Escapes.LIST_ITEM.split(rejected.orElse(""), LIST_MARKS));
    items.removeIf(item -> Marks.read(Escapes.LIST_ITEM, item).isEmpty());
    String decision = find(Column.DECISION, cells, columns).orElse("");
    boolean rejection = Marks.read(Escapes.CELL, decision).isEmpty();
    if (rejection && items.isEmpty()) {
      throw new MalformedText(
          Message.of("The row names neither a decision nor a rejection. Fill one in."));
    }
    String subject = rejection ? items.remove(0) : decision;
    List<String> alternatives = items.stream().map(Escapes.LIST_ITEM::unescape).toList();
    return new VisibleEntry(
        rejection ? EntryType.REJECTION : EntryType.DECISION,
        date(Marks.read(Escapes.CELL, find(Column.DATE, cells, columns).orElse(""))),
        (rejection ? Escapes.LIST_ITEM : Escapes.CELL).unescape(Marks.unstruck(subject)),
        Marks.isStruck(subject),
        find(Column.WHY, cells, columns).map(why -> Marks.read(Escapes.CELL, why)),
        Optional.empty(),
        rejected.map(cell -> alternatives));
  }

  /** Empty if the table has no such column. A short row's missing cells are blank. */
  private static Optional<String> find(Column column, List<String> cells, List<Column> columns) {
    int index = columns.indexOf(column);
    return index < 0 ? Optional.empty() : Optional.of(index < cells.size() ? cells.get(index) : "");
  }

  private static Optional<LocalDate> date(String text) {
    Optional<LocalDate> date = TypedDates.date(text);
    if (date.isEmpty() && !text.isEmpty()) {
      throw new MalformedText(
          Message.of(
              "\"{0}\" is not a clear date. Write it like 2026-03-14, or leave the cell empty.",
              Text.excerpt(text, 40)));
    }
    return date;
  }
}
