package dev.cairn.domain.recall.words;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Common words in their plain forms, written by a model from general knowledge. */
final class WordList {
  private static final String WORDS =
      """
      access account action active adapter add address admin agent api app cache class client code \
      config data date debug error event express file http index json message moment request test""";

  private static final Set<String> SET = new HashSet<>(Arrays.asList(WORDS.split(" ", -1)));

  private WordList() {}

  static boolean contains(String word) {
    return SET.contains(word);
  }
}
