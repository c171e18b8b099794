package dev.cairn.domain.history;

import java.util.ArrayList;
import java.util.List;

/**
 * One step of the default branch.
 *
 * @param merged the commits that a merge brought with it, parents before children
 */
public record Landing(Commit commit, List<Commit> merged) {
  public Landing {
    merged = List.copyOf(merged);
  }

  /** Every commit of the step, parents before children. */
  public List<Commit> commits() {
    List<Commit> all = new ArrayList<>(merged);
    all.add(commit);
    return all;
  }
}
