package dev.cairn.store.markdown.memory;

import dev.cairn.domain.text.internal.Text;
import dev.cairn.store.markdown.text.Escapes;
import java.util.Locale;
import java.util.Set;

/** The marks that people put in a row or a bullet in place of words: a dash, a strike-through. */
final class Marks {
  static final String NOTHING = "—";

  private static final String STRIKE = "~~";
  private static final Set<String> PLACEHOLDERS =
      Set.of(NOTHING, "——", "–", "-", "--", "/", "n/a", "none", "(none)", "无", "(无)", "（无）");

  private Marks() {}

  /** The text that a piece of a line stands for. */
  static String read(Escapes escapes, String piece) {
    return isPlaceholder(piece) ? "" : escapes.unescape(piece);
  }

  static String write(Escapes escapes, String text) {
    String escaped = escapes.escape(text);
    return isPlaceholder(escaped) ? Escapes.disguise(escaped) : escaped;
  }

  static boolean isStruck(String piece) {
    String text = Escapes.trim(piece);
    return text.length() > 2 * STRIKE.length() && text.startsWith(STRIKE) && text.endsWith(STRIKE);
  }

  static String unstruck(String piece) {
    String text = Escapes.trim(piece);
    return isStruck(text) ? text.substring(STRIKE.length(), text.length() - STRIKE.length()) : text;
  }

  static String struckUnless(boolean active, String piece) {
    return active ? piece : STRIKE + piece + STRIKE;
  }

  /** A header's or a label's words, without emphasis, case or spacing. */
  static String name(String piece) {
    return Text.fold(piece).replace("*", "").replace("_", "").replace("`", "");
  }

  private static boolean isPlaceholder(String piece) {
    return PLACEHOLDERS.contains(Escapes.trim(piece).toLowerCase(Locale.ROOT));
  }
}
