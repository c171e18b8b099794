package dev.cairn.domain.recall;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.text.Spelled;

/** The lists of entries in a context reply; the spelling of each is its key. */
public enum Section implements Spelled {
  NO_GO,
  ACTIVE_DEBT,
  DECISIONS,
  PITFALLS,
  CANDIDATES;

  /** Where an active entry belongs. A global constraint is a no-go; a global choice is not. */
  public static Section of(Entry entry) {
    if (entry.rejectsSubject()) {
      return NO_GO;
    }
    if (entry.type() == EntryType.DEBT) {
      return ACTIVE_DEBT;
    }
    if (entry.effect() == Effect.WARN_BEFORE) {
      return PITFALLS;
    }
    return entry.isGlobal() && entry.effect() == Effect.REQUIRE_REVIEW ? NO_GO : DECISIONS;
  }
}
