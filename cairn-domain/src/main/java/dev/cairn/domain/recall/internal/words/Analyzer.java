package dev.cairn.domain.recall.internal.words;

import dev.cairn.domain.recall.internal.words.Term.Shape;
import dev.cairn.domain.recall.internal.words.Word.Joint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns words into terms. It remembers stems, so it serves one thread and one piece of work. */
public final class Analyzer {
  private static final int LONGEST_PHRASE = 3;
  private static final int LONGEST_IDENTIFIER = 8;
  private static final int LONGEST_STEMMED = 48;
  private static final int SHORTEST_ROOT = 4;
  private static final Set<String> AFTER_IZ =
      Set.of("e", "es", "ed", "er", "ers", "ing", "ation", "ations", "able");

  private final Stemmer stemmer;
  private final Map<String, String> stems = new HashMap<>();

  public Analyzer(Stemmer stemmer) {
    this.stemmer = stemmer;
  }

  /** The terms of running text. */
  public List<Term> terms(Words words) {
    return terms(words, Joint.LINKED);
  }

  /** The terms of a name or a task, in which words that follow each other count as well. */
  public List<Term> termsAndPhrases(Words words) {
    return terms(words, Joint.SPACED);
  }

  public String stem(String word) {
    if (word.length() <= 2 || word.length() > LONGEST_STEMMED) {
      return word;
    }
    String stem = stems.get(word);
    if (stem == null) {
      stem = stemmer.stem(american(word));
      stems.put(word, stem);
    }
    return stem;
  }

  /** The stemmer knows "serialize" but not "serialise". */
  private static String american(String word) {
    int at = word.lastIndexOf("is");
    return at >= SHORTEST_ROOT && AFTER_IZ.contains(word.substring(at + 2))
        ? word.substring(0, at) + "iz" + word.substring(at + 2)
        : word;
  }

  private List<Term> terms(Words words, Joint loosest) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).isIdeograph()) {
        addIdeographs(words, i, terms);
      } else {
        addSingle(words, i, terms);
        addJoined(words, i, loosest, terms);
      }
    }
    return terms;
  }

  private static void addIdeographs(Words words, int at, List<Term> terms) {
    Word word = words.get(at);
    if (!word.isFiller()) {
      terms.add(new Term(word.text(), Shape.CHARACTER, at, at + 1));
    }
    if (at + 1 < words.size() && words.get(at + 1).joint() == Joint.GLUED) {
      boolean filler = word.isFiller() || words.get(at + 1).isFiller();
      terms.add(
          new Term(words.join(at, at + 2), filler ? Shape.CHARACTER : Shape.PAIR, at, at + 2));
    }
  }

  private void addSingle(Words words, int at, List<Term> terms) {
    Word word = words.get(at);
    Shape shape = word.isNumber() ? Shape.PART : shapeOf(words, at, at + 1);
    if (!word.isFiller() && (shape == Shape.WORD || word.text().length() > 1)) {
      terms.add(new Term(stem(word.text()), shape, at, at + 1));
    }
  }

  private void addJoined(Words words, int from, Joint loosest, List<Term> terms) {
    boolean spaced = false;
    int limit = Math.min(words.size(), from + LONGEST_IDENTIFIER);
    for (int last = from + 1; last < limit && joins(words, last, loosest); last++) {
      spaced |= words.get(last).joint() == Joint.SPACED;
      Shape shape = shapeOf(words, from, last + 1);
      boolean whole = shape == Shape.WORD;
      int length = last + 1 - from;
      if (spaced ? whole && length <= LONGEST_PHRASE : whole || length == 2) {
        String key = stem(words.join(from, last + 1));
        terms.add(new Term(key, spaced ? Shape.PHRASE : shape, from, last + 1));
      }
    }
  }

  private static boolean joins(Words words, int at, Joint loosest) {
    Word word = words.get(at);
    if (word.isIdeograph() || word.joint().compareTo(loosest) > 0) {
      return false;
    }
    return word.joint() != Joint.SPACED || !(word.isFiller() || words.get(at - 1).isFiller());
  }

  /** A version at the end, as in sqlite3, leaves the word before it whole. */
  private static Shape shapeOf(Words words, int from, int to) {
    boolean versioned =
        to < words.size()
            && words.get(to).isNumber()
            && !words.splitsIdentifier(to + 1)
            && words.get(to - 1).end() - words.get(from).start() > 2;
    boolean cut = words.splitsIdentifier(from) || (words.splitsIdentifier(to) && !versioned);
    return cut ? Shape.PART : Shape.WORD;
  }
}
