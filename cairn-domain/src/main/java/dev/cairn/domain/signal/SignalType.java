package dev.cairn.domain.signal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.text.Spelled;

/** The kinds of signal, each with the type and effect of the entry that it would become. */
public enum SignalType implements Spelled {
  USER_REJECTION(EntryType.REJECTION, Effect.AVOID_SUGGESTION),
  USER_CONSTRAINT(EntryType.DECISION, Effect.REQUIRE_REVIEW),
  HISTORICAL_REFERENCE(EntryType.DECISION, Effect.REQUIRE_REVIEW),
  DECISION(EntryType.DECISION, Effect.PREFER_APPROACH),
  DEBT_ACCEPTANCE(EntryType.DEBT, Effect.WARN_BEFORE),
  REVERT(EntryType.REJECTION, Effect.AVOID_SUGGESTION),
  DEPENDENCY_REMOVED(EntryType.REJECTION, Effect.AVOID_SUGGESTION),
  DEPENDENCY_REPLACED(EntryType.TRANSITION, Effect.PREFER_APPROACH),
  LARGE_REFACTOR(EntryType.TRANSITION, Effect.REQUIRE_REVIEW),
  STAGE_SIGNAL(EntryType.DECISION, Effect.REQUIRE_REVIEW);

  private final EntryType entryType;
  private final Effect effect;

  SignalType(EntryType entryType, Effect effect) {
    this.entryType = entryType;
    this.effect = effect;
  }

  public EntryType entryType() {
    return entryType;
  }

  public Effect effect() {
    return effect;
  }

  @Override
  public String spelling() {
    return Spelled.super.spelling().replace('_', '-');
  }
}
