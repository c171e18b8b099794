package dev.cairn.cli.shell;

/** The columns that text takes in a terminal, where some characters take two. */
public final class TextWidth {
  private TextWidth() {}

  public static int of(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      width += of(text.codePointAt(at));
    }
    return width;
  }

  private static int of(int c) {
    boolean wide =
        (c >= 0x2E80 && c <= 0xA4CF) // CJK and kana
            || (c >= 0xAC00 && c <= 0xD7A3) // Hangul
            || (c >= 0xFF00 && c <= 0xFF60) // full-width forms
            || c >= 0x1F300; // emoji and the rarer ideographs
    return wide ? 2 : 1;
  }

  /** As much of the text as fits, ending in "…" if it was cut. */
  public static String cut(String text, int columns) {
    if (of(text) <= columns) {
      return text;
    }
    int end = 0;
    int left = columns - 1;
    while (of(text.codePointAt(end)) <= left) {
      left -= of(text.codePointAt(end));
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end).stripTrailing() + "…";
  }
}
