package dev.cairn.domain.stage;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;

/** The four phases of a project's life. */
public enum Phase implements Spelled {
  EXPLORATION,
  GROWTH,
  MATURITY,
  MAINTENANCE;

  /** How an agent should weigh changes in this phase. */
  public Message guidance() {
    return switch (this) {
      case EXPLORATION -> Message.of("Try things cheaply; keep choices easy to undo.");
      case GROWTH -> Message.of("Build on the current stack; justify each new dependency.");
      case MATURITY -> Message.of("Prefer small, compatible changes to rewrites.");
      case MAINTENANCE -> Message.of("Fix faults only; add no dependency or redesign.");
    };
  }
}
