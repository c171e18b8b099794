package dev.cairn.domain.secret.internal;

import java.util.ArrayList;
import java.util.List;

/** Finds credentials in a Markdown table by the heading of their column. */
final class SecretColumns {
  private SecretColumns() {}

  static String redact(String text) {
    if (!text.contains("-|") && !text.contains("- |") && !text.contains("-:")) {
      return text;
    }
    String[] lines = text.split("\n", -1);
    List<Label> columns = new ArrayList<>();
    for (int i = 1; i < lines.length; i++) {
      if (lines[i].indexOf('|') < 0) {
        columns.clear();
      } else if (lines[i].matches("[\\s|:-]++")) {
        columns.clear();
        for (String heading : lines[i - 1].split("\\|", -1)) {
          columns.add(Label.of(heading));
        }
      } else {
        lines[i] = redactRow(lines[i], columns);
      }
    }
    return String.join("\n", lines);
  }

  private static String redactRow(String row, List<Label> columns) {
    String[] cells = row.split("\\|", -1);
    for (int i = 0; i < Math.min(cells.length, columns.size()); i++) {
      Label label = columns.get(i);
      if (label != Label.NONE) {
        Value value = Value.at(cells[i].strip(), 0);
        boolean secret =
            switch (label) {
              case PASSWORD -> value.isLikePassword();
              case KEY -> value.isNoWord();
              default -> value.isRandom();
            };
        cells[i] = secret ? cells[i].replace(value.text(), Secrets.MARK) : cells[i];
      }
    }
    return String.join("|", cells);
  }
}
