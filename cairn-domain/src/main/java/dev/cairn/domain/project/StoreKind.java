package dev.cairn.domain.project;

import dev.cairn.domain.text.Spelled;

/** Where a project keeps its memory. */
public enum StoreKind implements Spelled {
  /** In the project's own {@code .cairn/}, shared through Git. */
  REPO,
  /** In the project's home folder, with nothing in the project. */
  HOME
}
