package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.internal.lexical.Naming.Mention;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One ranking: scores every entry, then reads the names of the few that the task may mention. */
final class Search {
  /** A file's affinity in units of BM25, where a rare word is worth about 5. */
  private static final double FILE_WEIGHT = 8;

  private static final double STALE_FACTOR = 0.5;

  /** A guess that scores less than this share of the best score is noise. */
  private static final double FLOOR = 0.1;

  /** A task is about a reverted change if it has this share of the terms of its title. */
  private static final double SHARE_OF_TITLE = 0.3;

  /** More than any score, so that a surer kind of match always comes first. */
  private static final double TIER = 1e6;

  private static final int FEWEST_NAMES_READ = 12;

  private final Corpus corpus;
  private final List<Entry> entries;
  private final SharedTerms shared;
  private final Naming naming;
  private final PhraseMatch phrases;
  private final FileMatcher fileMatcher;
  private final int namesToRead;
  private final double leastForAGuess;
  private final double[] scores;
  private final BitSet covered = new BitSet();
  private final BitSet read = new BitSet();
  private final Mention[] mentions;

  Search(Corpus corpus, SharedTerms shared, Task task) {
    this.corpus = corpus;
    this.shared = shared;
    entries = corpus.all();
    naming = new Naming(task, shared, corpus.everydayWords());
    phrases = new PhraseMatch(task, shared);
    leastForAGuess = shared.leastForAGuess(task.terms());
    fileMatcher = task.files();
    namesToRead = FEWEST_NAMES_READ + task.words().size() / 4;
    scores = new double[shared.size()];
    mentions = new Mention[shared.size()];
    Arrays.fill(mentions, Mention.NONE);
  }

  /** In their order, which is not always that of their scores. */
  List<Match> best(int limit) {
    TopScores byRareTerm = new TopScores(Math.min(scores.length, namesToRead));
    TopScores byWholeName =
        new TopScores(Math.min(scores.length, Math.max(limit, 2 * namesToRead)));
    double top = 0;
    for (int position = 0; position < scores.length; position++) {
      top = Math.max(top, score(position));
      if (shared.mayNameWhole(position)) {
        byWholeName.offer(
            position, (shared.mayNameRejected(position) ? TIER : 0) + scores[position]);
      }
      if (shared.nameScore(position) > 0) {
        byRareTerm.offer(position, shared.nameScore(position) * TIER + scores[position]);
      }
    }
    readNames(byWholeName);
    readNames(byRareTerm);

    phrases.among(corpus.entries()).ifPresent(covered::set);
    TopScores best = new TopScores(Math.min(scores.length, limit + read.cardinality()));
    for (int position = 0; position < scores.length; position++) {
      offer(position, FLOOR * top, best);
    }
    int[] positions = best.positions();
    int close = Math.min(LexicalRanker.CLOSE_MATCHES, positions.length);
    lowerStale(positions, 0, close);
    lowerStale(positions, close, positions.length);
    List<Match> matches = new ArrayList<>();
    for (int position : Lists.first(eachNamedThingFirst(positions), limit)) {
      String id = entries.get(position).id();
      matches.add(new Match(id, scores[position], tier(position) > 0, mentions[position].name()));
    }
    return matches;
  }

  /** A stale entry still binds, so it sinks among its peers but never out of the close matches. */
  private void lowerStale(int[] positions, int from, int to) {
    TopScores order = new TopScores(to - from);
    for (int position : Arrays.copyOfRange(positions, from, to)) {
      boolean stale = corpus.stale().contains(entries.get(position).id());
      order.offer(position, tier(position) * TIER + (stale ? STALE_FACTOR : 1) * scores[position]);
    }
    System.arraycopy(order.positions(), 0, positions, from, to - from);
  }

  /** Many entries about one thing that the task names must not crowd out another that it names. */
  private List<Integer> eachNamedThingFirst(int[] positions) {
    List<Integer> matches = new ArrayList<>();
    Set<String> said = new HashSet<>();
    int firsts = 0;
    for (int position : positions) {
      Mention mention = mentions[position];
      boolean strong = tier(position) > 0;
      boolean first = mention.isStrong() ? said.add(mention.said()) : strong;
      matches.add(first ? firsts++ : matches.size(), position);
    }
    return matches;
  }

  private void readNames(TopScores shortlist) {
    for (int position : shortlist.positions()) {
      if (!read.get(position)) {
        read.set(position);
        Entry entry = entries.get(position);
        Mention mention = naming.mentionOf(entry);
        mentions[position] = isOnlyNearby(entry, mention) ? mention.asGuess() : mention;
      }
    }
  }

  /**
   * What was learned from the code, and a reverted change, share their files and a name or two with
   * much other work on that code.
   */
  private static boolean isOnlyNearby(Entry entry, Mention mention) {
    boolean revert =
        entry.source().kind() == Source.Kind.GIT_REVERT && entry.origin() == Origin.GIT;
    return switch (mention.degree()) {
      case RARE_TERM -> revert || CitedPassages.isLearned(entry);
      case REJECTED_TERM ->
          revert
              ? mention.overlap() < SHARE_OF_TITLE
              : CitedPassages.isLearned(entry)
                  && !entry.forbid().contains("dependency:" + mention.name());
      default -> false;
    };
  }

  private double score(int position) {
    double score = shared.score(position);
    if (!fileMatcher.isEmpty()) {
      double affinity = fileMatcher.affinity(entries.get(position));
      covered.set(position, affinity >= FileMatcher.COVERED);
      score += FILE_WEIGHT * affinity;
    }

    scores[position] = score;
    return position < corpus.entries().size() ? score : 0;
  }

  private void offer(int position, double floor, TopScores best) {
    double score = scores[position];
    if (score == 0) {
      return;
    }
    int tier = tier(position);
    boolean mayBeGuessed = position < corpus.entries().size() || describesSubject(position);
    if (tier > 0 || (score >= floor && mayBeGuessed && !isChanceMatchOfLearned(position))) {
      best.offer(position, tier * TIER + score);
    }
  }

  private boolean isChanceMatchOfLearned(int position) {
    return shared.sharedWorth(position) < leastForAGuess
        && CitedPassages.isLearned(entries.get(position));
  }

  /** A change has no name but its title, which a task seldom repeats whole. */
  private boolean describesSubject(int position) {
    Entry lesson = entries.get(position);
    Mention mention = mentions[position];
    return lesson.source().kind() == Source.Kind.GIT_REVERT
        && lesson.confidence() == Confidence.HIGH
        && mention.met() > 1
        && mention.overlap() >= SHARE_OF_TITLE;
  }

  /** 0 for a guess. Walking into something rejected matters more than any other sure match. */
  private int tier(int position) {
    Mention mention = mentions[position];
    if (mention.degree() == Naming.Degree.REJECTED_NAME) {
      return 3;
    }
    if (mention.degree() == Naming.Degree.REJECTED_TERM) {
      return 2;
    }
    return mention.isStrong() || covered.get(position) ? 1 : 0;
  }
}
