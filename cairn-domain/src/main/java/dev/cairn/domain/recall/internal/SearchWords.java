package dev.cairn.domain.recall.internal;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words of a search, looked for in plain text so that no index is needed. */
final class SearchWords {
  /** How well a text has the words, the worst first. */
  enum Fit {
    NONE,
    EVERY_WORD,
    SUBSTRING,
    WHOLE_WORDS,
    EQUAL
  }

  private final Analyzer analyzer;
  private final String phrase;
  private final String joined;
  private final List<String> words = new ArrayList<>();

  SearchWords(String search, Stemmer stemmer) {
    analyzer = new Analyzer(stemmer);
    phrase = comparable(Text.oneLine(search));
    Words parts = Words.of(phrase);
    joined = parts.size() > 1 ? parts.join(0, parts.size()) : "";
    for (int i = 0; i < parts.size(); i++) {
      Word word = parts.get(i);
      boolean pairs =
          word.isIdeograph()
              && i + 1 < parts.size()
              && parts.get(i + 1).joint() == Word.Joint.GLUED;
      if (!word.isFiller()) {
        // Most Chinese words have two characters, so a run is read two at a time.
        words.add(pairs ? word.text() + parts.get(++i).text() : word.text());
      }
    }
  }

  Fit fitOf(String text) {
    String haystack = comparable(text);
    if (haystack.equals(phrase)) {
      return Fit.EQUAL;
    }
    Fit fit = Fit.NONE;
    for (int at = haystack.indexOf(phrase); at >= 0; at = haystack.indexOf(phrase, at + 1)) {
      if (isEdge(haystack, at - 1) && isEdge(haystack, at + phrase.length())) {
        return Fit.WHOLE_WORDS;
      }
      fit = Fit.SUBSTRING;
    }
    return fit == Fit.NONE && hasEveryWord(haystack) ? Fit.EVERY_WORD : fit;
  }

  private boolean hasEveryWord(String haystack) {
    for (String word : words) {
      if (!haystack.contains(word) && !hasFormOf(word, haystack)) {
        return !joined.isEmpty() && haystack.contains(joined);
      }
    }
    return !words.isEmpty();
  }

  /** Stems only the words that start as {@code word} does; a stem's last letter may be changed. */
  private boolean hasFormOf(String word, String haystack) {
    String stem = analyzer.stem(word);
    String start = stem.substring(0, Math.max(1, stem.length() - 1));
    for (int at = haystack.indexOf(start); at >= 0; at = haystack.indexOf(start, at + 1)) {
      if (isEdge(haystack, at - 1)) {
        int end = at;
        while (!isEdge(haystack, end)) {
          end++;
        }
        if (analyzer.stem(haystack.substring(at, end)).equals(stem)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isEdge(String text, int at) {
    return at < 0
        || at >= text.length()
        || !Character.isLetterOrDigit(text.charAt(at))
        || Character.isIdeographic(text.charAt(at));
  }

  private static String comparable(String text) {
    return Text.normalize(text).toLowerCase(Locale.ROOT);
  }
}
