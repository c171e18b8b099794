package dev.cairn.sources.manifest;

import java.util.ArrayList;
import java.util.List;

/** A line without its line feed, and where it starts in the text. */
record ManifestLine(String text, int offset) {
  static List<ManifestLine> split(String text) {
    List<ManifestLine> lines = new ArrayList<>();
    int offset = 0;
    for (String line : text.split("\n", -1)) {
      lines.add(new ManifestLine(line, offset));
      offset += line.length() + 1;
    }
    return lines;
  }

  /** The text before a comment, whose {@code mark} starts the line or follows a space. */
  String before(String mark) {
    for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (at == 0 || Character.isWhitespace(text.charAt(at - 1))) {
        return text.substring(0, at);
      }
    }
    return text;
  }

  /** The same line with spaces in place of its comment, so that offsets stay as they are. */
  String blankedFrom(String mark) {
    String code = before(mark);
    return code + " ".repeat(text.length() - code.length());
  }
}
