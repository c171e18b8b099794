package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;

/** A stored mark on an entry, with its reason (empty when there is none). */
public record Health(State state, String reason) {

  public static final Health OK = new Health(State.OK, "");

  /** The marks that an entry can carry. */
  public enum State implements Spelled {
    OK,
    STALE,
    CONFLICTED
  }

  public Health {
    requireNonNull(state, "state");
    requireNonNull(reason, "reason");
  }
}
