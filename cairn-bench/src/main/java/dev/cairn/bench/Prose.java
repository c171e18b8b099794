package dev.cairn.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded text of made-up words, a few of them common and most of them rare, as in real prose. */
final class Prose {
  private static final List<String> SYLLABLES =
      List.of(
          "ba", "cor", "den", "fi", "gal", "hu", "jor", "ki", "lum", "mo", "nat", "pe", "qui",
          "ros", "su", "tav", "vin", "wo", "xel", "zy");
  private static final int VOCABULARY = 20_000;

  private final Random random;

  Prose(long seed) {
    random = new Random(seed);
  }

  String words(int count) {
    return Stream.generate(this::word).limit(count).collect(Collectors.joining(" "));
  }

  private String word() {
    StringBuilder word = new StringBuilder();
    int rank = SYLLABLES.size() + (int) Math.pow(VOCABULARY, random.nextDouble());
    for (; rank > 0; rank /= SYLLABLES.size()) {
      word.append(SYLLABLES.get(rank % SYLLABLES.size()));
    }
    return word.toString();
  }
}
