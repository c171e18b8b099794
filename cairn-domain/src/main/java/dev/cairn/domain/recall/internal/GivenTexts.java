package dev.cairn.domain.recall.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The texts that have been given for one entry, so that none is given twice. */
final class GivenTexts {
  private final List<String> texts = new ArrayList<>();

  /** The text, or nothing when it only puts together what has been said. */
  String once(String text) {
    String clean = withoutFullStop(text.strip()).toLowerCase(Locale.ROOT);
    String rest = clean;
    for (String earlier : texts) {
      rest = clean.equals(earlier) ? "" : rest.replace(earlier, "");
    }
    if (rest.length() < clean.length() && !saysAnything(rest)) {
      return "";
    }
    if (!clean.isEmpty()) {
      texts.add(0, clean);
    }
    return text;
  }

  private static String withoutFullStop(String text) {
    return text.endsWith(".") || text.endsWith("。") ? text.substring(0, text.length() - 1) : text;
  }

  private static boolean saysAnything(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }
}
