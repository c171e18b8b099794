package dev.cairn.domain.recall.internal.words;

import java.util.List;

/** Tells the words of everyday English and of everyday programming from the names of things. */
public final class OrdinaryWords {
  private static final List<String> INFLECTIONS =
      List.of("s", "es", "d", "ed", "ing", "er", "ers", "r", "ly", "al", "able", "less", "ful");
  private static final List<String> PREFIXES = List.of("un", "re", "pre", "non", "sub", "auto");

  /** No product is likely to end like this. */
  private static final List<String> ENDINGS =
      List.of(
          "tion", "sion", "ment", "ness", "ility", "ance", "ence", "ency", "ous", "ical", "ally",
          "ible", "ated", "ating", "ized", "ised", "izing", "ising", "ative", "ship");

  private static final int SHORTEST_ROOT = 3;

  private OrdinaryWords() {}

  /** Whether a word in lower case is ordinary, in any of its forms. So is a letter or a number. */
  public static boolean contains(String word) {
    if (word.length() == 1 || isNumber(word) || isListedForm(word)) {
      return true;
    }
    for (String prefix : PREFIXES) {
      if (word.startsWith(prefix)
          && word.length() > prefix.length() + SHORTEST_ROOT
          && isListedForm(word.substring(prefix.length()))) {
        return true;
      }
    }
    for (String ending : ENDINGS) {
      if (hasEnding(word, ending) || hasEnding(word, ending + "s")) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNumber(String word) {
    boolean number = !word.isEmpty();
    for (int i = 0; i < word.length(); i++) {
      number &= Character.isDigit(word.charAt(i));
    }
    return number;
  }

  private static boolean isListedForm(String word) {
    if (WordList.contains(word)) {
      return true;
    }
    for (String inflection : INFLECTIONS) {
      if (hasEnding(word, inflection)
          && isListedRoot(word.substring(0, word.length() - inflection.length()), inflection)) {
        return true;
      }
    }
    return false;
  }

  /** Undoes the changes of spelling in "caching", "retries" and "logged". */
  private static boolean isListedRoot(String root, String inflection) {
    String shorter = root.substring(0, root.length() - 1);
    char last = root.charAt(root.length() - 1);
    return WordList.contains(root)
        || (inflection.length() > 1
            && (WordList.contains(root + "e")
                || (last == 'i' && WordList.contains(shorter + "y"))
                || (shorter.charAt(shorter.length() - 1) == last && WordList.contains(shorter))));
  }

  private static boolean hasEnding(String word, String ending) {
    return word.endsWith(ending) && word.length() >= ending.length() + SHORTEST_ROOT;
  }
}
