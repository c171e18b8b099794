package dev.cairn.domain.recall.internal.lexical;

import java.util.List;

/** Finds the entries that bear on a task. Embedders may implement it; it must be thread-safe. */
public interface Ranker {
  /** So many of the best matches get room in a reply before anything else that is local. */
  int CLOSE_MATCHES = 5;

  /**
   * The best matches, best first and every strong one before any guess.
   *
   * @param files paths relative to the project's root
   * @param limit how many matches the caller can use
   */
  List<Match> rank(Corpus corpus, String task, List<String> files, int limit);
}
