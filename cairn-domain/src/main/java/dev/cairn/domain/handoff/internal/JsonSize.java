package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.text.internal.Text;

/** Measures text as UTF-8 inside a JSON string, so that a limit holds in either form. */
final class JsonSize {
  private JsonSize() {}

  /** The size of printable text. */
  static int of(String text) {
    int size = 0;
    for (int i = 0; i < text.length(); i++) {
      size += of(text.charAt(i));
    }
    return size;
  }

  /** The text itself if it fits, else its start and a mark. */
  static String shorten(String text, int limit) {
    if (text.length() <= limit && of(text) <= limit) {
      return text;
    }
    int end = 0;
    for (int size = of(Text.CUT); size + of(text.charAt(end)) <= limit; end++) {
      size += of(text.charAt(end));
    }
    boolean splitsPair = end > 0 && Character.isHighSurrogate(text.charAt(end - 1));
    return text.substring(0, splitsPair ? end - 1 : end) + Text.CUT;
  }

  private static int of(char c) {
    if (c < 0x80) {
      return c == '"' || c == '\\' || c == '\n' || c == '\t' ? 2 : 1;
    }
    return c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
  }
}
