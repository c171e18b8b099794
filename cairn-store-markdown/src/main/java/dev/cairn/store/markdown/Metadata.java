package dev.cairn.store.markdown;

import dev.cairn.domain.text.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HTML comment in which a line carries what it does not show. */
final class Metadata {
  private static final String OPEN = "<!-- cairn {";
  private static final String CLOSE = "-->";

  private Metadata() {}

  static boolean isIn(String line) {
    return line.contains(OPEN);
  }

  /** The comment; nothing in the fields can end it, open another, or end a table's cell. */
  static String of(Map<String, ?> fields) {
    String json =
        JsonWriter.line(fields)
            .replace("-->", "--\\u003e")
            .replace("--!>", "--!\\u003e")
            .replace("<!--", "\\u003c!--")
            .replace("|", "\\u007c");
    return OPEN + json.substring(1) + " " + CLOSE;
  }

  /** The fields of the line's comment; none if it has no comment. */
  static Map<String, @Nullable Object> fieldsIn(String line) {
    int start = line.indexOf(OPEN);
    if (start < 0) {
      return Map.of();
    }
    int end = line.indexOf(CLOSE, start);
    if (end < 0) {
      throw new Unreadable(Message.of("Its comment is not closed. End it with -->, or delete it."));
    }
    return JsonReader.readObject(line.substring(start + OPEN.length() - 1, end));
  }

  /** The comments that a person put in the text, each followed by a space. */
  static String othersIn(String text) {
    StringBuilder others = new StringBuilder();
    for (int start = text.indexOf("<!--"); start >= 0 && text.indexOf(CLOSE, start) >= 0; ) {
      int end = text.indexOf(CLOSE, start) + CLOSE.length();
      if (!text.startsWith(OPEN, start)) {
        others.append(text.substring(start, end).replace('\n', ' ')).append(' ');
      }
      start = text.indexOf("<!--", end);
    }
    return others.toString();
  }

  /** What a reader sees of the line: no comment of ours, nor of anyone else's. */
  static String visible(String line) {
    StringBuilder visible = new StringBuilder();
    int at = 0;
    for (int start = line.indexOf("<!--"); start >= 0; start = line.indexOf("<!--", at)) {
      int end = line.indexOf(CLOSE, start);
      if (end < 0) {
        break;
      }
      visible.append(line, at, start);
      at = end + CLOSE.length();
    }
    return Escapes.trim(visible.append(line, at, line.length()).toString());
  }
}
