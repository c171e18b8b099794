package dev.cairn.domain.history;

import java.util.Optional;

/** A project's version history. Adapters implement it; the testkit has their contract. */
public interface History {
  /** Empty when the project has no repository, or no commit yet. Close the result. */
  Optional<Timeline> open();
}
