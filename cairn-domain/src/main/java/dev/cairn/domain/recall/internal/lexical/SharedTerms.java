package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Term;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The terms that each entry shares with a task, and the BM25 scores that follow from them. */
final class SharedTerms {
  private static final double SATURATION = 1.2;
  private static final double LENGTH_PENALTY = 0.5;

  // A clear best match scores so many times the logarithm of the corpus's size, and the next one.
  private static final double OVER_CHANCE = 2.5;
  private static final double OVER_RUNNER_UP = 1.2;
  private static final int FEWEST_FOR_CHANCE = 20;

  /** A prompt that is mostly about something else still has a best match. */
  private static final double SHARE_FOR_CLEAR_BEST = 0.25;

  private static final double SHARE_FOR_A_GUESS = 0.08;

  /** No task is taken for longer than so many rare words, or a long one would match nothing. */
  private static final double LONGEST_TASK = 80;

  /** An entry, a slot and a mark. */
  private static final int STRIDE = 3;

  private final TermIndex index;
  private final Query query;
  private final int[] entriesWithTerm;
  private final double[] rarities;
  private final double[] scores;
  private final double[] nameScores;
  private final double[] nameShares;
  private final double[] rejectedShares;
  private int[] found = new int[256 * STRIDE];
  private int used;
  private List<SharedTerms> pool = List.of();
  private final double[] sharedWorth;

  SharedTerms(TermIndex index, Query query) {
    this.index = index;
    this.query = query;
    entriesWithTerm = new int[query.slots()];
    rarities = new double[query.slots()];
    scores = new double[index.size()];
    sharedWorth = new double[index.size()];
    nameScores = new double[index.size()];
    nameShares = new double[index.size()];
    rejectedShares = new double[index.size()];
    for (int entry = 0; entry < index.size(); entry++) {
      index.findShared(entry, query, this);
    }
  }

  /**
   * Works out the scores. A term is as rare as it is in all of {@code all}, so that they compare.
   */
  void weighAmong(List<SharedTerms> all) {
    pool = all;
    for (int at = 0; at < used; at += STRIDE) {
      score(found[at], found[at + 1], found[at + 2]);
    }
  }

  void add(int entry, int slot, int mark) {
    if (used == found.length) {
      found = Arrays.copyOf(found, 2 * used);
    }
    found[used++] = entry;
    found[used++] = slot;
    found[used++] = mark;
    entriesWithTerm[slot]++;
  }

  int size() {
    return scores.length;
  }

  int pooledSize() {
    int size = 0;
    for (SharedTerms part : pool) {
      size += part.size();
    }
    return size;
  }

  /** What the terms that an entry shares are worth, each counted once. */
  double sharedWorth(int entry) {
    return sharedWorth[entry];
  }

  /** What the task's single words are worth together, also those that nothing has. */
  double worthOf(List<Term> terms) {
    BitSet counted = new BitSet();
    double worth = 0;
    for (Term term : terms) {
      int slot = query.slotOf(TermBag.hash(term.key()));
      if (term.isSingle() && !counted.get(slot)) {
        counted.set(slot);
        worth += query.weight(slot) * rarity(slot);
      }
    }
    return worth;
  }

  /** Some passage, or some entry learned from one, shares a word with any task. It takes more. */
  double leastForAGuess(List<Term> terms) {
    return SHARE_FOR_A_GUESS * Math.min(LONGEST_TASK, worthOf(terms));
  }

  /** Whether the best of all, which scores {@code lead} times the next, is so beyond chance. */
  boolean standsOut(int best, double lead, List<Term> terms) {
    return lead >= OVER_RUNNER_UP
        && scores[best] >= OVER_CHANCE * Math.log(Math.max(FEWEST_FOR_CHANCE, pooledSize()))
        && sharedWorth[best] >= SHARE_FOR_CLEAR_BEST * worthOf(terms);
  }

  double score(int entry) {
    return scores[entry];
  }

  /** The worth of the rarest term that the task shares with the entry's names, or 0. */
  double nameScore(int entry) {
    return nameScores[entry];
  }

  /** False only when the task lacks some word of each of the entry's names. */
  boolean mayNameWhole(int entry) {
    return nameShares[entry] >= 1;
  }

  boolean mayNameRejected(int entry) {
    return rejectedShares[entry] >= 1;
  }

  /** How many entries have a term of the task. */
  int entriesWith(Term term) {
    int slot = query.slotOf(TermBag.hash(term.key()));
    return slot < 0 ? 0 : entriesWithTerm[slot];
  }

  private void score(int entry, int slot, int mark) {
    double worth = query.weight(slot) * rarity(slot);
    boolean inName = TermFlags.isInName(mark);
    int count = TermFlags.count(mark) + (inName ? 1 : 0);
    double length = 1 - LENGTH_PENALTY + LENGTH_PENALTY * index.length(entry) / index.meanLength();
    scores[entry] += worth * count * (SATURATION + 1) / (count + SATURATION * length);
    sharedWorth[entry] += worth;
    if (inName && worth > nameScores[entry]) {
      nameScores[entry] = worth;
    }
    nameShares[entry] += TermFlags.shareOfName(mark);
    rejectedShares[entry] += TermFlags.isInRejectedName(mark) ? TermFlags.shareOfName(mark) : 0;
  }

  private double rarity(int slot) {
    if (rarities[slot] == 0) {
      int having = 0;
      for (SharedTerms part : pool) {
        having += part.entriesWithTerm[slot];
      }
      rarities[slot] = Math.log(1 + (pooledSize() - having + 0.5) / (having + 0.5));
    }
    return rarities[slot];
  }
}
