package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.internal.lexical.Naming.Mention;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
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
  private final FileMatcher fileMatcher;
  private final int namesToRead;
  private final double[] scores;
  private final BitSet covered = new BitSet();
  private final BitSet read = new BitSet();
  private final Mention[] mentions;

  Search(Corpus corpus, TermIndex index, Analyzer analyzer, String task, List<String> files) {
    this.corpus = corpus;
    entries = corpus.all();
    Words words = Words.of(task);
    List<Term> terms = analyzer.termsAndPhrases(words);
    shared = new SharedTerms(index, new Query(words, terms, files, analyzer));
    naming = new Naming(words, terms, analyzer, shared, index.size(), corpus.everydayWords());
    fileMatcher = new FileMatcher(files, task);
    namesToRead = FEWEST_NAMES_READ + words.size() / 4;
    scores = new double[index.size()];
    mentions = new Mention[index.size()];
    Arrays.fill(mentions, Mention.NONE);
  }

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
      double byRank = 1.0 / (matches.size() + 1);
      matches.add(new Match(id, byRank, tier(position) > 0, mentions[position].name()));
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
        mentions[position] = naming.mentionOf(entries.get(position));
      }
    }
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
    if (tier > 0 || (score >= floor && mayBeGuessed)) {
      best.offer(position, tier * TIER + score);
    }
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
