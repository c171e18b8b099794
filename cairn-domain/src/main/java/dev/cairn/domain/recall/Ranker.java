package dev.cairn.domain.recall;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Set;

/**
 * Finds the entries that bear on a task. Embedders may implement it, and prove their ranker with
 * the testkit's {@code RankerContract}. It must be safe for threads.
 */
public interface Ranker {
  /**
   * The entries that bear on the request, in any order. A reply gives the sure ones first, and then
   * goes by score.
   *
   * @param limit how many matches the caller can use
   */
  List<Match> rank(Corpus corpus, ContextRequest request, int limit);

  /**
   * Called when the evidence has changed, where nobody waits as for a hook: the time to index it.
   */
  default void prepare(Evidence evidence) {}

  /**
   * The entries to rank.
   *
   * @param revision equal for two values, in any process, only if their entries are equal
   * @param background lessons that are served only as a sure match, or as the best one
   * @param stale the ids of the entries that may be out of date
   * @param everydayWords what the project calls its own parts, in lower case and without
   *     separators; they make no match sure
   * @param evidence has a revision of its own; a ranker that leaves it out serves no quotations
   */
  record Corpus(
      String revision,
      List<Entry> entries,
      List<Entry> background,
      Set<String> stale,
      Set<String> everydayWords,
      Evidence evidence) {
    public Corpus(
        String revision,
        List<Entry> entries,
        List<Entry> background,
        Set<String> stale,
        Set<String> everydayWords) {
      this(revision, entries, background, stale, everydayWords, Evidence.NONE);
    }

    /** The entries, and then the background. */
    public List<Entry> all() {
      return Lists.concat(entries, background);
    }
  }

  /**
   * An entry or a passage that bears on a task.
   *
   * @param score higher is better; only the order counts
   * @param sure whether the match is beyond doubt, so that a hook may tell of it unasked
   * @param name the entry's rejected alternative that the task is about, or empty
   */
  record Match(String id, double score, boolean sure, String name) {
    public Match {
      requireNonNull(id, "id");
      requireNonNull(name, "name");
    }

    public Match(String id, double score, boolean sure) {
      this(id, score, sure, "");
    }

    /** The order of a reply: the sure ones, and then by score. */
    public static int bestFirst(Match one, Match other) {
      return one.sure == other.sure
          ? Double.compare(other.score, one.score)
          : Boolean.compare(other.sure, one.sure);
    }
  }
}
