package dev.cairn.domain.text.internal;

import java.text.Normalizer;
import java.util.Locale;

/** How users' text is compared, shortened and made safe to show. */
public final class Text {

  /** Marks the place where text was cut. */
  public static final String CUT = "…";

  private Text() {}

  /** The form in which subjects compare: no case, no spacing, one Unicode form. */
  public static String fold(String text) {
    String lower = normalize(text).toLowerCase(Locale.ROOT);
    StringBuilder folded = new StringBuilder(lower.length());
    for (int i = 0; i < lower.length(); i++) {
      if (!Character.isWhitespace(lower.charAt(i))) {
        folded.append(lower.charAt(i));
      }
    }
    return folded.toString();
  }

  /** The hash code of {@link #fold}, which plain text gives without being copied. */
  public static int foldedHash(String text) {
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || !isPlain(c)) {
        return fold(text).hashCode();
      }
      if (c != ' ') {
        hash = 31 * hash + (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
      }
    }
    return hash;
  }

  /** NFKC, without loading the JDK's Unicode tables for text that needs none. */
  public static String normalize(String text) {
    char[] narrowed = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '！' && c <= '～') {
        narrowed = narrowed == null ? text.toCharArray() : narrowed;
        narrowed[i] = (char) (c - '！' + '!');
      } else if (!isPlain(c)) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
      }
    }
    return narrowed == null ? text : new String(narrowed);
  }

  /** One line that cannot move a terminal's cursor or start a Markdown block of its own. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ' || isControl(c)) {
        gap = !line.isEmpty();
      } else {
        line.append(gap ? " " : "").append(c);
        gap = false;
      }
    }
    return line.toString();
  }

  /** Keeps line feeds and tabs, and drops every other control character. */
  public static String printable(String text) {
    StringBuilder kept = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\t' || !isControl(c)) {
        kept.append(c);
      }
    }
    return kept.toString();
  }

  /** At most {@code limit} code points of {@link #oneLine}, the last being a mark if it was cut. */
  public static String excerpt(String text, int limit) {
    String line = oneLine(text);
    if (line.codePointCount(0, line.length()) <= limit) {
      return line;
    }
    return line.substring(0, line.offsetByCodePoints(0, Math.max(0, limit - 1))).stripTrailing()
        + CUT;
  }

  /** Control codes, line separators, and the marks that reorder text on screen. */
  public static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  /** ASCII, the common ideographs and these marks have one Unicode form. */
  private static boolean isPlain(char c) {
    return c < 0x80 || (c >= 0x4E00 && c <= 0x9FFF) || "、。《》「」“”‘’–—→·".indexOf(c) >= 0;
  }
}
