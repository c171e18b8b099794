package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Set;

/**
 * Reads a name as a package's. "Guava" speaks of {@code com.google.guava:guava}, but "Google" does
 * not, nor "Chrome" of {@code karma-chrome-launcher}.
 */
final class Coordinates {
  /** An add-on is named after its host, which the project may well have kept. */
  private static final Set<String> ADD_ONS = Set.of("plugin", "loader", "types");

  /**
   * {@code kafka-clients} is Kafka, where {@code pytest-cov} is only something for pytest. A group
   * shows whose a package is, so this is for names without one.
   */
  private static final Set<String> PACKAGING =
      PlainWords.set(
          "all api backed based cli client clients core driver es go java jdbc js lib node py python"
              + " rs ruby sdk starter sys");

  private Coordinates() {}

  /** The name without its group, host or major version; empty when it has none of them. */
  static String artifact(String name) {
    int start = artifactStart(name);
    if (start == 0 || !isPackage(name)) {
      return "";
    }
    int end = name.indexOf('/', start);
    return name.substring(start, end < 0 ? name.length() : end);
  }

  /** Whether a term of a name is enough to tell which thing is meant. */
  static boolean isIdentifiedBy(Words name, Term term) {
    if (!isPackage(name.text())) {
      return true;
    }
    int start = artifactStart(name.text());

    for (int i = 0; i < name.size(); i++) {
      Word word = name.get(i);
      boolean telling = ADD_ONS.contains(word.text()) || !OrdinaryWords.contains(word.text());
      boolean addsTo =
          start == 0 && i >= term.to() && word.joint() == Word.Joint.LINKED && !isPackaging(word);
      if ((telling || addsTo) && word.start() >= start && (i < term.from() || i >= term.to())) {
        return false;
      }
    }
    return name.get(term.from()).start() >= start;
  }

  private static boolean isPackaging(Word word) {
    return PACKAGING.contains(word.text()) || Character.isDigit(word.text().charAt(0));
  }

  private static boolean isPackage(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c <= ' ' || c == ',' || c > '~') {
        return false;
      }
    }
    return true;
  }

  /** An npm scope is part of the name: {@code @emotion/react} is not React. */
  private static int artifactStart(String name) {
    int start = Math.max(name.lastIndexOf(':'), name.lastIndexOf('/')) + 1;
    if (start == 0
        || start == name.length()
        || name.startsWith("@")
        || !Character.isLowerCase(name.charAt(start))) {
      return 0;
    }
    boolean majorVersion =
        start + 1 < name.length()
            && name.charAt(start) == 'v'
            && Character.isDigit(name.charAt(start + 1));
    return majorVersion ? name.lastIndexOf('/', start - 2) + 1 : start;
  }
}
