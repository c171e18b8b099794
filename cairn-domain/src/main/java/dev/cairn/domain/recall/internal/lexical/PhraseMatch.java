package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.OptionalInt;

/**
 * Phrases say when an entry matters. So an entry is meant, though the task names nothing of it, if
 * it stands well above both chance and all the others, and the task says part of a phrase.
 */
record PhraseMatch(Task task, SharedTerms shared) {

  private static final int WORDS_OF_PHRASES = 2;

  /** Learned entries cover every corner of the code, so some task is always about one's corner. */
  private static final int WORDS_OF_LEARNED_PHRASE = 3;

  private static final int WORDS_OF_LEARNED_ENTRY = 4;

  /** The position of that entry among {@code entries}, if there is one. */
  OptionalInt among(List<Entry> entries) {
    TopScores leaders = new TopScores(Math.min(2, entries.size()));
    for (int position = 0; position < entries.size(); position++) {
      leaders.offer(position, shared.score(position));
    }
    int[] two = leaders.positions();
    double runnerUp = two.length > 1 ? shared.score(two[1]) : 0;
    return two.length > 0
            && shared.standsOut(two[0], shared.score(two[0]) / runnerUp, task.terms())
            && isSaidInPart(entries.get(two[0]))
        ? OptionalInt.of(two[0])
        : OptionalInt.empty();
  }

  private boolean isSaidInPart(Entry entry) {
    List<String> phrases = Lists.filter(entry.keywords(), keyword -> Words.of(keyword).size() > 1);
    return CitedPassages.isLearned(entry)
        ? Lists.any(phrases, phrase -> task.saysTogether(phrase) >= WORDS_OF_LEARNED_PHRASE)
            || task.saysTogether(entry.subject() + ", " + String.join(", ", phrases))
                >= WORDS_OF_LEARNED_ENTRY
        : task.saysTogether(String.join(", ", phrases)) >= WORDS_OF_PHRASES;
  }
}
