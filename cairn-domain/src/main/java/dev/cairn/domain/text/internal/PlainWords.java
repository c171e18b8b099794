package dev.cairn.domain.text.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits names, paths and sentences into the lower-case words by which they are compared. */
public final class PlainWords {
  private PlainWords() {}

  /** Chinese has no spaces, so a change of script ends a word too. */
  public static List<String> of(String text) {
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

  /** A word list, written with spaces between its words. */
  public static Set<String> set(String spaced) {
    return Set.copyOf(Arrays.asList(spaced.split(" ", -1)));
  }
}
