package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;

/**
 * Phrases, of which a {@link Sentence} has to have one. They are separated by bars or line ends. A
 * word may be {@code *} for a bare verb, {@code *ing} for a gerund, {@code *s} for a plural without
 * an article, or {@code _} for any word that points at nothing in particular.
 */
record Phrases(List<String> list) {
  private static final Set<String> POINTERS =
      PlainWords.set("$ ? ^ a an both her his it its me my that the them these this those your");

  private static final Set<String> NO_VERBS =
      PlainWords.set("been did got had heard in mind on or saw seen thought true");

  private static final Set<String> NO_PLURALS =
      PlainWords.set("always as changes does has is issues problems thanks us was worries yes");

  /** Takes them as they are written. */
  static Phrases of(String written) {
    return new Phrases(List.of(written.replace('\n', '|').split("\\|", 0)));
  }

  boolean areIn(Sentence sentence) {
    for (String phrase : list) {
      if (isIn(phrase, sentence)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isIn(String phrase, Sentence sentence) {
    if (phrase.indexOf('*') < 0 && phrase.indexOf('_') < 0) {
      boolean spaced = phrase.charAt(phrase.length() - 1) < 0x80;
      return sentence.plain().contains(phrase)
          && (!spaced || sentence.plain().contains(" " + phrase + " "));
    }
    String[] wanted = phrase.split(" ", 0);
    List<String> words = sentence.words();
    for (int start = 0; start + wanted.length <= words.size(); start++) {
      int matched = 0;
      while (matched < wanted.length && fits(wanted[matched], words.get(start + matched))) {
        matched++;
      }
      if (matched == wanted.length) {
        return true;
      }
    }
    return false;
  }

  private static boolean fits(String wanted, String word) {
    return switch (wanted) {
      case "_" -> isOpen(word);
      case "*ing" -> word.endsWith("ing") && !word.endsWith("thing");
      case "*s" -> isOpen(word) && endsLikePlural(word) && !NO_PLURALS.contains(word);
      case "*" -> isOpen(word) && !isInflected(word) && !NO_VERBS.contains(word);
      default -> wanted.equals(word);
    };
  }

  private static boolean isOpen(String word) {
    return !word.isEmpty() && !POINTERS.contains(word);
  }

  private static boolean isInflected(String word) {
    return endsLikePlural(word)
        || word.endsWith("ing")
        || (word.endsWith("ed") && !word.endsWith("eed"));
  }

  private static boolean endsLikePlural(String word) {
    return word.endsWith("s") && !word.endsWith("ss");
  }
}
