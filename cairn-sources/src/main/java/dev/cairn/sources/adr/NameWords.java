package dev.cairn.sources.adr;

import dev.cairn.domain.text.internal.Text;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of an option's name. Records seldom spell a name the same way twice. */
record NameWords(Set<String> all) {

  private static final Pattern WORD =
      Pattern.compile("\\p{IsHan}|[\\p{L}\\p{N}&&[^\\p{IsHan}]]++[+#]*+");
  private static final Set<String> FILLERS =
      Set.of("a", "an", "the", "use", "using", "we", "will", "to", "of", "for", "in", "as", "is");

  static NameWords of(String text) {
    return new NameWords(
        WORD.matcher(Text.normalize(text).toLowerCase(Locale.ROOT))
            .results()
            .map(java.util.regex.MatchResult::group)
            .filter(word -> !FILLERS.contains(word))
            .map(
                word ->
                    word.length() > 3 && word.endsWith("s")
                        ? word.substring(0, word.length() - 1)
                        : word)
            .collect(Collectors.toUnmodifiableSet()));
  }

  int size() {
    return all.size();
  }

  /** From 0, with no word in common, to 1, with the same words. */
  double likeness(NameWords other) {
    return 2.0 * shared(other) / Math.max(1, size() + other.size());
  }

  /** How much of this is found in the other, from 0 to 1. */
  double shareIn(NameWords other) {
    return (double) shared(other) / Math.max(1, size());
  }

  /** Whether the two could be names of one thing. */
  boolean resembles(NameWords other) {
    return Math.max(shareIn(other), other.shareIn(this)) >= 0.5;
  }

  private long shared(NameWords other) {
    return all.stream().filter(other.all::contains).count();
  }
}
