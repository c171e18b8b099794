package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a whole name in a task, however it is spaced, hyphenated or inflected. */
final class WholeNames {
  private final Words words;
  private final Analyzer analyzer;
  private final Squeezed letters = new Squeezed();
  private final Squeezed stems = new Squeezed();

  WholeNames(Words words, Analyzer analyzer) {
    this.words = words;
    this.analyzer = analyzer;

    for (int i = 0; i < words.size(); i++) {
      letters.append(i, words.get(i).text());
      stems.append(i, stemOf(words.get(i)));
    }
  }

  /** Whether the task has all of the name, which is more than one ordinary word. */
  boolean contains(Words name) {
    StringBuilder stemmed = new StringBuilder();
    int telling = 0;
    for (int i = 0; i < name.size(); i++) {
      stemmed.append(stemOf(name.get(i)));
      telling += name.get(i).isFiller() ? 0 : 1;
    }
    return has(letters, name.join(0, name.size()), null)
        || (telling > 1 && has(stems, stemmed.toString(), null));
  }

  /** Whether the task has this common word, and uses it as the name of a thing. */
  boolean usesAsName(Words name, Cues.Test cue) {
    return has(letters, name.join(0, name.size()), cue);
  }

  private String stemOf(Word word) {
    return word.isFiller() ? "" : analyzer.stem(word.text());
  }

  private boolean has(Squeezed task, String name, Cues.@Nullable Test cue) {
    int at = name.isEmpty() ? -1 : task.text.indexOf(name);
    for (; at >= 0; at = task.text.indexOf(name, at + 1)) {
      int from = task.wordByStart.getOrDefault(at, -1);
      int to = task.wordByEnd.getOrDefault(at + name.length(), -1) + 1;
      if (from >= 0 && to > 0 && isWhole(from, to) && (cue == null || cue.holds(words, from, to))) {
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
    private final Map<Integer, Integer> wordByStart = new HashMap<>();
    private final Map<Integer, Integer> wordByEnd = new HashMap<>();

    void append(int index, String word) {
      if (!word.isEmpty()) {
        wordByStart.put(text.length(), index);
        wordByEnd.put(text.append(word).length(), index);
      }
    }
  }
}
