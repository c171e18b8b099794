package dev.cairn.store.markdown.memory;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Suggestion;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a column of the decision table holds, and the names under which people write it. */
enum Column {
  DATE("date", "when", "day", "日期", "时间"),
  DECISION("decision", "what", "choice", "chosen", "决策", "决定", "选择"),
  WHY("why", "reason", "reasons", "rationale", "为什么", "原因", "理由"),
  REJECTED("rejected", "whatwasrejected", "alternatives", "alternative", "否决", "被否决", "备选"),
  /** A column of the writer's own, which is kept as it is. */
  OTHER;

  static final List<Column> USUAL = List.of(DATE, DECISION, WHY, REJECTED);

  private final String names;

  Column(String... names) {
    this.names = " " + String.join(" ", names) + " ";
  }

  /** The columns under a header. In a table of four, one with a strange name is the usual one. */
  static List<Column> under(List<String> header) {
    List<Column> columns = new ArrayList<>();
    for (String cell : header) {
      Column column = named(cell);
      columns.add(columns.contains(column) ? OTHER : column);
    }
    for (int i = 0; i < USUAL.size() && columns.size() == USUAL.size(); i++) {
      if (columns.get(i) == OTHER && !columns.contains(USUAL.get(i))) {
        columns.set(i, USUAL.get(i));
      }
    }
    return List.copyOf(columns);
  }

  /**
   * What to tell the writer about each name that is nearly that of a column which the table lacks.
   */
  static List<Message> misspeltIn(List<String> header) {
    List<Column> columns = under(header);
    List<String> lacking =
        USUAL.stream()
            .filter(column -> !columns.contains(column))
            .flatMap(column -> Stream.of(column.names.strip().split(" ", -1)))
            .toList();
    List<Message> advice = new ArrayList<>();
    for (int i = 0; i < header.size(); i++) {
      String cell = header.get(i);
      if (columns.get(i) == OTHER && Marks.name(cell).length() > 2) {
        Suggestion.closest(Marks.name(cell), lacking)
            .ifPresent(
                meant ->
                    advice.add(
                        Message.of(
                            "The column \"{0}\" is not read. Name it \"{1}\" if it is that.",
                            Text.excerpt(cell, 40), meant)));
      }
    }
    return advice;
  }

  static Column named(String cell) {
    String name = Marks.name(cell).replace("?", "");
    for (Column column : USUAL) {
      if (column.names.contains(" " + name + " ")) {
        return column;
      }
    }
    return name.contains("reject") || name.contains("否决") ? REJECTED : OTHER;
  }
}
