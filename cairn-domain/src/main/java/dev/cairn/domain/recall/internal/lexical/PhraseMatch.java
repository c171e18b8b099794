package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Phrases say when an entry matters. So an entry is meant, though the task names nothing of it, if
 * it stands well above both chance and all the others, and the task says part of a phrase.
 */
record PhraseMatch(Task task, SharedTerms shared) {
  /** The best score must be so many times the logarithm of the corpus's size, and the next one. */
  private static final double OVER_CHANCE = 2.5;

  private static final double OVER_RUNNER_UP = 1.2;
  private static final int FEWEST_FOR_CHANCE = 20;

  /** A prompt that is mostly about something else still has a best entry. */
  private static final double SHARE_OF_TASK = 0.25;

  private static final int WORDS_OF_PHRASES = 2;

  /** A long prompt has any few words somewhere, so only those that stand this close count. */
  private static final int WORDS_APART = 16;

  /** Learned entries cover every corner of the code, so some task is always about one's corner. */
  private static final int WORDS_OF_LEARNED_PHRASE = 3;

  /** The position of that entry among {@code entries}, if there is one. */
  OptionalInt among(List<Entry> entries) {
    TopScores leaders = new TopScores(Math.min(2, entries.size()));
    for (int position = 0; position < entries.size(); position++) {
      leaders.offer(position, shared.score(position));
    }
    int[] two = leaders.positions();
    double runnerUp = two.length > 1 ? shared.score(two[1]) : 0;
    double chance = OVER_CHANCE * Math.log(Math.max(FEWEST_FOR_CHANCE, shared.pooledSize()));
    boolean clear =
        two.length > 0 && shared.score(two[0]) >= Math.max(chance, OVER_RUNNER_UP * runnerUp);
    return clear
            && shared.sharedWorth(two[0]) >= SHARE_OF_TASK * shared.worthOf(task.terms())
            && isSaidInPart(entries.get(two[0]))
        ? OptionalInt.of(two[0])
        : OptionalInt.empty();
  }

  private boolean isSaidInPart(Entry entry) {
    List<String> phrases = Lists.filter(entry.keywords(), keyword -> Words.of(keyword).size() > 1);
    return CitedPassages.isLearned(entry)
        ? Lists.any(phrases, phrase -> saidTogether(phrase) >= WORDS_OF_LEARNED_PHRASE)
        : saidTogether(String.join(", ", phrases)) >= WORDS_OF_PHRASES;
  }

  private int saidTogether(String text) {
    Set<String> phrase =
        new HashSet<>(Lists.map(wordsIn(task.analyzer().terms(Words.of(text))), Term::key));
    List<Term> said = Lists.filter(wordsIn(task.terms()), term -> phrase.contains(term.key()));
    int most = 0;
    for (int first = 0; first < said.size(); first++) {
      Set<String> near = new HashSet<>();
      for (int at = first;
          at < said.size() && said.get(at).from() - said.get(first).from() <= WORDS_APART;
          at++) {
        near.add(said.get(at).key());
      }
      most = Math.max(most, near.size());
    }
    return most;
  }

  private static List<Term> wordsIn(List<Term> terms) {
    return Lists.filter(
        terms,
        term ->
            term.shape() == Term.Shape.PAIR
                || (term.isSingle() && term.shape() != Term.Shape.CHARACTER));
  }
}
