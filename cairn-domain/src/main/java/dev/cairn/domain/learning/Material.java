package dev.cairn.domain.learning;

import dev.cairn.domain.text.Spelled;

/** What there is to learn from. */
public enum Material implements Spelled {
  /** What the history and the tracked files say. */
  REPOSITORY,
  /** What users typed to agents, errors that recur, and the hosts' own notes. It is private. */
  SESSIONS,
  /** The entries that have no keywords yet. */
  ENTRIES
}
