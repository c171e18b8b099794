package dev.cairn.domain.stage;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** The four phases of a project's life. */
public enum Phase implements Spelled {
  EXPLORATION,
  GROWTH,
  MATURITY,
  MAINTENANCE;

  /** The last phase that a text names, as in "from growth to maturity". */
  public static Optional<Phase> namedIn(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(phase -> lower.contains(phase.spelling()))
        .max(Comparator.comparingInt(phase -> lower.lastIndexOf(phase.spelling())));
  }

  /** How an agent should weigh changes in this phase. */
  public Message guidance() {
    return switch (this) {
      case EXPLORATION -> Message.of("Try things cheaply; keep choices easy to undo.");
      case GROWTH -> Message.of("Build on the current stack; justify each new dependency.");
      case MATURITY -> Message.of("Prefer small, compatible changes to rewrites.");
      case MAINTENANCE -> Message.of("Prefer fixes; justify any new dependency or redesign.");
    };
  }
}
