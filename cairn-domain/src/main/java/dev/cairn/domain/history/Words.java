package dev.cairn.domain.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits names, paths and sentences into the lower-case words by which they are compared. */
final class Words {
  private Words() {}

  /** Chinese has no spaces, so a change of script ends a word too. */
  static List<String> of(String text) {
    List<String> words = new ArrayList<>();
    String lower = text.toLowerCase(Locale.ROOT);
    int start = 0;
    for (int i = 0; i <= lower.length(); i++) {
      boolean inWord = i < lower.length() && Character.isLetterOrDigit(lower.charAt(i));
      if (!inWord || (lower.charAt(i) < 0x80) != (lower.charAt(start) < 0x80)) {
        if (i > start) {
          words.add(lower.substring(start, i));
        }
        start = inWord ? i : i + 1;
      }
    }
    return words;
  }

  static Set<String> set(String spaced) {
    return Set.copyOf(of(spaced));
  }
}
