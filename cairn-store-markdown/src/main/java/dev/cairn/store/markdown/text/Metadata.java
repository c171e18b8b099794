package dev.cairn.store.markdown.text;

import dev.cairn.domain.text.Message;
import dev.cairn.files.MalformedText;
import dev.cairn.files.PlainJson;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HTML comment in which a line carries what it does not show. */
public final class Metadata {
  private static final String OPEN = "<!-- cairn {";
  private static final String CLOSE = "-->";

  private Metadata() {}

  public static boolean isIn(String line) {
    return line.contains(OPEN);
  }

  /** The comment; nothing in the fields can end it, open another, or end a table's cell. */
  public static String of(Map<String, ?> fields) {
    String json =
        PlainJson.compact(fields)
            .replace("-->", "--\\u003e")
            .replace("--!>", "--!\\u003e")
            .replace("<!--", "\\u003c!--")
            .replace("|", "\\u007c");
    return OPEN + json.substring(1) + " " + CLOSE;
  }

  /** The fields of the line's comment; none if it has no comment. */
  public static Map<String, @Nullable Object> fieldsIn(String line) {
    int start = line.indexOf(OPEN);
    if (start < 0) {
      return Map.of();
    }
    int end = line.indexOf(CLOSE, start);
    if (end < 0) {
      throw new MalformedText(
          Message.of("Its comment is not closed. End it with -->, or delete it."));
    }
    return PlainJson.readObject(line.substring(start + OPEN.length() - 1, end));
  }

  /** The comments that a person put in the text, each followed by a space. */
  public static String othersIn(String text) {
    StringBuilder others = new StringBuilder();
    for (int start = text.indexOf("<!--"); start >= 0 && text.indexOf(CLOSE, start) >= 0; ) {
      int end = text.indexOf(CLOSE, start) + CLOSE.length();
      String comment = text.substring(start, end).replace('\n', ' ');
      // One that was left open ends where ours begins.
      int ours = comment.indexOf(OPEN);
      if (ours != 0) {
        others.append(ours < 0 ? comment : comment.substring(0, ours) + CLOSE).append(' ');
      }
      start = text.indexOf("<!--", end);
    }
    return others.toString();
  }

  /** What a reader sees of the line: no comment of ours, nor of anyone else's. */
  public static String visible(String line) {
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
