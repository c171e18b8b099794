package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import java.util.Arrays;

/** Finds a whole name in a task, however it is spaced, hyphenated or inflected. */
final class WholeNames {
  private final Words words;
  private final Analyzer analyzer;
  private final Squeezed letters;
  private final Squeezed stems;

  WholeNames(Words words, Analyzer analyzer) {
    this.words = words;
    this.analyzer = analyzer;
    letters = new Squeezed(words.size());
    stems = new Squeezed(words.size());
    for (int i = 0; i < words.size(); i++) {
      letters.append(i, words.get(i).text());
      stems.append(i, stemOf(words.get(i)));
    }
  }

  /** Whether the task has all of the name, which is more than one ordinary word. */
  boolean contains(Words name) {
    StringBuilder stemmed = new StringBuilder();
    for (int i = 0; i < name.size(); i++) {
      stemmed.append(stemOf(name.get(i)));
    }
    return has(letters, name.join(0, name.size()), false)
        || (name.size() > 1 && has(stems, stemmed.toString(), false));
  }

  /** Whether the task has this ordinary word, and uses it as the name of a thing. */
  boolean usesAsName(Words name) {
    return has(letters, name.join(0, name.size()), true);
  }

  private String stemOf(Word word) {
    return word.isFiller() ? "" : analyzer.stem(word.text());
  }

  private boolean has(Squeezed task, String name, boolean needsCue) {
    int at = name.isEmpty() ? -1 : task.text.indexOf(name);
    for (; at >= 0; at = task.text.indexOf(name, at + 1)) {
      int from = task.wordStartingAt(at);
      int to = task.wordEndingAt(at + name.length()) + 1;
      if (from >= 0 && to > 0 && isWhole(from, to) && (!needsCue || Cues.mark(words, from, to))) {
        return true;
      }
    }
    return false;
  }

  private boolean isWhole(int from, int to) {
    boolean versioned = to < words.size() && words.get(to).isNumber();
    return !words.splitsIdentifier(from) && (versioned || !words.splitsIdentifier(to));
  }

  /** Words with nothing between them, and the places where each begins and ends. */
  private static final class Squeezed {
    private final StringBuilder text = new StringBuilder();
    private final int[] starts;
    private final int[] ends;
    private final int[] indexes;
    private int size;

    Squeezed(int capacity) {
      starts = new int[capacity];
      ends = new int[capacity];
      indexes = new int[capacity];
    }

    void append(int index, String word) {
      if (!word.isEmpty()) {
        starts[size] = text.length();
        ends[size] = text.append(word).length();
        indexes[size++] = index;
      }
    }

    int wordStartingAt(int offset) {
      return wordAt(starts, offset);
    }

    int wordEndingAt(int offset) {
      return wordAt(ends, offset);
    }

    private int wordAt(int[] offsets, int offset) {
      int found = Arrays.binarySearch(offsets, 0, size, offset);
      return found < 0 ? -1 : indexes[found];
    }
  }
}
