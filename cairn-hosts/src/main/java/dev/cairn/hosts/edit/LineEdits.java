package dev.cairn.hosts.edit;

/** Inserts and removes whole lines, so that each step has an exact inverse. */
final class LineEdits {

  private LineEdits() {}

  /** The ending of the first line. */
  static String ending(String text) {
    int feed = text.indexOf('\n');
    return feed > 0 && text.charAt(feed - 1) == '\r' ? "\r\n" : "\n";
  }

  static int startOf(String text, int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** Where the line stops, before its ending. */
  static int endOf(String text, int offset) {
    int feed = text.indexOf('\n', offset);
    if (feed < 0) {
      return text.length();
    }
    return feed > offset && text.charAt(feed - 1) == '\r' ? feed - 1 : feed;
  }

  static String indentAt(String text, int offset) {
    String line = text.substring(startOf(text, offset), offset);
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  static String splice(String text, int start, int end, String replacement) {
    return text.substring(0, start) + replacement + text.substring(end);
  }

  /** Appends after a blank line. A text without a final newline stays without one. */
  static String appendParagraph(String text, String paragraph) {
    if (text.isEmpty()) {
      return paragraph + "\n";
    }
    // A line feed after a stray carriage return would take it into the line's ending.
    String ended =
        text.endsWith("\n") ? text : text + (text.endsWith("\r") ? "\r\n" : ending(text));
    String eol = ending(ended);
    return ended + eol + paragraph.replace("\n", eol) + (text.endsWith("\n") ? eol : "");
  }

  /** Removes the lines that hold the two offsets, those between, and one blank line beside them. */
  static String removeParagraph(String text, int first, int last) {
    String before = text.substring(0, startOf(text, first));
    String rest = text.substring(endOf(text, last));
    if (rest.isEmpty()) {
      return withoutLastEnding(withoutLastEnding(before));
    }
    String after = withoutFirstEnding(rest);
    if (before.isEmpty()) {
      return withoutFirstEnding(after);
    }
    boolean gapAbove = withoutLastEnding(before).endsWith("\n");
    boolean gapBelow = endOf(after, 0) == 0;
    return (gapAbove && gapBelow ? withoutLastEnding(before) : before) + after;
  }

  /** Removes the lines that hold the two offsets, and those between. */
  static String remove(String text, int first, int last) {
    String before = text.substring(0, startOf(text, first));
    String rest = text.substring(endOf(text, last));
    return rest.isEmpty() ? withoutLastEnding(before) : before + withoutFirstEnding(rest);
  }

  private static String withoutFirstEnding(String text) {
    return text.substring(text.startsWith("\r\n") ? 2 : text.startsWith("\n") ? 1 : 0);
  }

  private static String withoutLastEnding(String text) {
    return text.substring(
        0, text.length() - (text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0));
  }
}
