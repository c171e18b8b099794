package dev.cairn.domain.text;

import dev.cairn.domain.text.internal.Text;

/**
 * Makes stored or typed text fit to show. Lines and excerpts have no control character that could
 * move a terminal's cursor, and no mark that reorders text on screen. It escapes nothing for HTML.
 */
public final class DisplayText {
  private DisplayText() {}

  /** The text with its line feeds and tabs. */
  public static String lines(String text) {
    return Text.printable(text);
  }

  /** The text on one line, with single spaces. */
  public static String oneLine(String text) {
    return Text.oneLine(text);
  }

  /** The text as one word of a POSIX shell, in quotes if it needs them. */
  public static String shellWord(String text) {
    boolean plain = !text.isEmpty() && !text.startsWith("=");
    for (int i = 0; plain && i < text.length(); i++) {
      plain =
          Character.isLetterOrDigit(text.charAt(i)) || "_@%+=:,./-".indexOf(text.charAt(i)) >= 0;
    }
    return plain ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  /** The text on one line, as inline code in Markdown. */
  public static String codeSpan(String text) {
    String line = Text.oneLine(text);
    String fence = "`";
    while (line.contains(fence)) {
      fence += "`";
    }
    return fence.length() == 1 ? fence + line + fence : fence + " " + line + " " + fence;
  }

  /** At most {@code limit} code points of {@link #oneLine}, ending in "…" if it was cut. */
  public static String excerpt(String text, int limit) {
    return Text.excerpt(text, limit);
  }
}
