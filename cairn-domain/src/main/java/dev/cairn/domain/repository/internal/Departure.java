package dev.cairn.domain.repository.internal;

import java.time.Instant;
import java.util.List;

/**
 * The commit in which a path, or the last files of a folder or glob, went away.
 *
 * @param renamedTo where they went, if that commit moved any; a large folder gives only some
 */
public record Departure(String commit, Instant at, List<String> renamedTo) {

  /** The history at hand never held the path. */
  public static final Departure UNRECORDED = new Departure("", Instant.EPOCH, List.of());

  public Departure {
    renamedTo = List.copyOf(renamedTo);
  }

  public boolean isRecorded() {
    return !commit.isEmpty();
  }
}
