package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.store.markdown.text.Metadata;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import dev.cairn.store.markdown.text.TypedDates;
import java.util.ArrayList;
import java.util.List;

/** {@code DECISIONS.md}: tables of {@link DecisionRow}s, with any prose around them. */
public final class DecisionTable implements Layout<Entry> {
  /** What one pass over the file finds. {@code end} follows the last table's last line. */
  private record Tables(List<Slot<Entry>> slots, List<Column> lastHeader, int end) {}

  public static List<String> header(Language language) {
    return List.of(
        language.say(Message.of("| Date | Decision | Why | Rejected |")), "|---|---|---|---|");
  }

  @Override
  public RecordCodec<Entry> codec() {
    return RecordCodecs.ENTRY;
  }

  @Override
  public List<Slot<Entry>> slots(Outline outline) {
    return scan(outline).slots();
  }

  /** A column of the writer's own, in a table that lacks one of Cairn's, may be that one. */
  @Override
  public List<Damage> slips(String file, Outline outline) {
    List<Damage> slips = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      String line = outline.line(i);
      if (!Metadata.isIn(line) && hasCells(outline, i, 0) && isHeader(outline, i)) {
        for (Message advice : Column.misspeltIn(DecisionRow.cellsOf(line))) {
          slips.add(new Damage(file, i + 1, advice));
        }
      }
    }
    return slips;
  }

  @Override
  public void append(SavedText text, List<Entry> entries) {
    Tables tables = scan(new Outline(text.lines()));
    List<Column> columns = tables.lastHeader().isEmpty() ? Column.USUAL : tables.lastHeader();
    boolean fits = tables.end() > 0 && columns.containsAll(Column.USUAL);
    List<String> rows = new ArrayList<>(fits ? List.of() : header(Language.ENGLISH));
    for (Entry entry : entries) {
      rows.add(DecisionRow.of(entry, fits ? columns : Column.USUAL));
    }
    if (fits) {
      text.insert(tables.end(), rows);
    } else {
      text.addBlock(rows);
    }
  }

  private static Tables scan(Outline outline) {
    List<Slot<Entry>> slots = new ArrayList<>();
    List<Column> header = List.of();
    int end = 0;
    for (int i = 0; i < outline.size(); i++) {
      String line = outline.line(i);
      boolean ours = Metadata.isIn(line);
      if (!ours && !hasCells(outline, i, end)) {
        continue;
      }
      end = i + 1;
      if (!ours && isHeader(outline, i)) {
        header = Column.under(DecisionRow.cellsOf(line));
        if (!header.contains(Column.DECISION)) {
          slots.add(
              new BadSlot<>(
                  i,
                  line,
                  Message.of(
                      "The table has no column named Decision. Name one so, or put the table in a code block.")));
        }
      } else if ((ours || !Outline.isRule(line))
          && (header.isEmpty() || header.contains(Column.DECISION))) {
        slots.add(new DecisionRow(i, line, header));
      }
    }
    return new Tables(slots, header, end);
  }

  /** Prose may hold a bar too, so a line that starts without one needs another sign. */
  private static boolean hasCells(Outline outline, int index, int tableEnd) {
    String line = Metadata.visible(outline.line(index));
    if (line.isEmpty() || DecisionRow.BARS.indexOf(line.charAt(0)) >= 0) {
      return !line.isEmpty();
    }
    List<String> cells = DecisionRow.cellsOf(line);
    boolean continuesTable = tableEnd > 0 && index == tableEnd;
    return cells.size() > 1
        && (continuesTable
            || isHeader(outline, index)
            || TypedDates.date(cells.get(0)).isPresent());
  }

  private static boolean isHeader(Outline outline, int index) {
    List<String> cells = DecisionRow.cellsOf(outline.line(index));
    if (Outline.isRule(outline.line(index)) || TypedDates.date(cells.get(0)).isPresent()) {
      return false;
    }
    String next = index + 1 < outline.size() ? outline.line(index + 1) : "";
    boolean ruled =
        next.contains("-") && Outline.isRule(next) && DecisionRow.cellsOf(next).size() > 1;
    return ruled
        || cells.stream().map(Column::named).filter(Column.USUAL::contains).distinct().count() > 2;
  }
}
