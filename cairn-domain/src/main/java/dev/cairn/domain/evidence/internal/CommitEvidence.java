package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import java.util.List;

/** What a project's commits say, as far as they have been mined. */
public interface CommitEvidence {
  /**
   * A commit's passage.
   *
   * @param references what a changelog would call it: its short id, and its pull request
   * @param holds false if what it took away is back
   */
  record Told(Passage passage, List<String> references, boolean holds) {}

  /** A cheap value that changes when more have been. */
  String minedTo();

  List<Told> passages();
}
