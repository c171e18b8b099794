package dev.cairn.domain.view.internal;

import dev.cairn.domain.text.internal.Text;
import java.util.regex.Pattern;

/** Turns stored text into a short run of Markdown that is only text: no block, tag or comment. */
final class Markdown {

  private static final int NAME_BYTES = 100;
  private static final int PROSE_BYTES = 200;
  private static final String BLOCK_MARKS = "#>-+*_=~`[";

  /** A {@code <} that compares two things stays as it is. */
  private static final Pattern TAG_START = Pattern.compile("<(?=[^ =])");

  private Markdown() {}

  static String name(String text) {
    return escaped(cut(Text.oneLine(text), NAME_BYTES));
  }

  static String prose(String text) {
    return escaped(cut(Text.oneLine(text), PROSE_BYTES));
  }

  static String whole(String text) {
    return escaped(Text.oneLine(text));
  }

  /** Bytes follow tokens far more closely across languages than characters do. */
  private static String cut(String line, int maxBytes) {
    int bytes = 0;
    for (int at = 0; at < line.length(); at += Character.charCount(line.codePointAt(at))) {
      int c = line.codePointAt(at);
      bytes += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
      if (bytes > maxBytes) {
        return line.substring(0, at).stripTrailing() + Text.CUT;
      }
    }
    return line;
  }

  private static String escaped(String line) {
    String inert = TAG_START.matcher(line).replaceAll("&lt;").replace("-->", "--&gt;");
    int at = 0;
    while (at < inert.length() && Character.isDigit(inert.charAt(at))) {
      at++;
    }
    boolean opensBlock =
        at == 0
            ? !inert.isEmpty() && BLOCK_MARKS.indexOf(inert.charAt(0)) >= 0
            : inert.startsWith(". ", at) || inert.startsWith(") ", at);
    return opensBlock ? inert.substring(0, at) + "\\" + inert.substring(at) : inert;
  }
}
