package dev.cairn.store.markdown.text;

import dev.cairn.domain.memory.internal.Ids;

/** The first line of a file that Cairn made, by which it knows that nobody has written in it. */
public final class TemplateMark {
  private static final String MARK = "<!-- template ";

  private TemplateMark() {}

  public static String of(String text) {
    return MARK + digest(text) + " -->";
  }

  /** Whether the file is blank, or is still what its first line says that Cairn made. */
  public static boolean isUntouched(SavedText saved) {
    String text = saved.text().strip();
    int end = text.indexOf('\n');
    return text.isEmpty()
        || (end > 0 && text.substring(0, end).strip().equals(of(text.substring(end))));
  }

  public static boolean isMark(String line) {
    return line.startsWith(MARK) && Metadata.visible(line).isEmpty();
  }

  /** Tells one text from another, whatever an editor did to the white space in it. */
  public static String digest(String text) {
    StringBuilder dense = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!Escapes.isSpace(text.charAt(i))) {
        dense.append(text.charAt(i));
      }
    }
    return Long.toString(Ids.hash(dense.toString()) >>> 1, Character.MAX_RADIX);
  }
}
