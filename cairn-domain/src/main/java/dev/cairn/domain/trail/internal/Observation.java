package dev.cairn.domain.trail.internal;

import java.time.Instant;

/** Something in a session that may hold beyond it. Its text is redacted and bounded. */
public sealed interface Observation {
  /**
   * The user typed a prompt, or the reason for refusing a tool call.
   *
   * @param after the command or files that were refused, or else what the agent had said last
   */
  record Typed(String text, boolean refusal, String after, Instant at) implements Observation {
    /** The id of its passage. The same words are one passage, however often they are typed. */
    public String id() {
      return "s" + Kept.digest(text);
    }
  }

  /**
   * A command failed.
   *
   * @param remedy the command that then worked, with no edit in between; empty until one has
   */
  record Failed(String command, String error, String remedy) implements Observation {}
}
