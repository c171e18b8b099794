package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** What an entry records. */
public enum EntryType implements Spelled {
  DECISION(Effect.PREFER_APPROACH),
  REJECTION(Effect.AVOID_SUGGESTION),
  TRANSITION(Effect.PREFER_APPROACH),
  DEBT(Effect.WARN_BEFORE),
  EXPERIMENT(Effect.WARN_BEFORE);

  private final Effect usualEffect;

  EntryType(Effect usualEffect) {
    this.usualEffect = usualEffect;
  }

  public Effect usualEffect() {
    return usualEffect;
  }
}
