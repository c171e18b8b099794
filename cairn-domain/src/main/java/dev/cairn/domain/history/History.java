package dev.cairn.domain.history;

import java.util.Optional;

/** A project's version history. Embedders may implement it, for a project that is not in Git. */
public interface History {
  /** Empty when the project has no repository, or no commit yet. Close the result. */
  Optional<Timeline> open();

  /** The history that leads to a revision; empty also when that names no commit. */
  Optional<Timeline> openAt(String revision);
}
