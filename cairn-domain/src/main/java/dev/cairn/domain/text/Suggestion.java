package dev.cairn.domain.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses which name a mistyped one meant. */
public final class Suggestion {

  private Suggestion() {}

  public static Optional<String> closest(String typed, Collection<String> names) {
    int tolerance = typed.length() < 4 ? 1 : 2;
    return names.stream()
        .filter(
            name ->
                distance(typed, name) <= tolerance
                    || (typed.length() > 2 && name.startsWith(typed)))
        .min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** Levenshtein's distance. */
  private static int distance(String one, String other) {
    int[] row = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 1; i <= one.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= other.length(); j++) {
        int replaced = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[other.length()];
  }
}
