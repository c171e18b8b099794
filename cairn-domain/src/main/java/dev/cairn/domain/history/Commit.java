package dev.cairn.domain.history;

import java.time.Instant;
import java.util.List;

/**
 * A commit.
 *
 * @param time when it was committed, which for a rebased change is later than it was written
 * @param author the author's address
 */
public record Commit(String id, List<String> parents, Instant time, String author, String message) {
  public Commit {
    parents = List.copyOf(parents);
  }

  /** {@link Timeline#NOTHING} for a first commit. */
  public String firstParent() {
    return parents.isEmpty() ? Timeline.NOTHING : parents.get(0);
  }

  public boolean isMerge() {
    return parents.size() > 1;
  }

  /** The first line of the message. */
  public String title() {
    int end = message.indexOf('\n');
    return (end < 0 ? message : message.substring(0, end)).strip();
  }
}
