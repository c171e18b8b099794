package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

/** Something that was chosen or rejected, and why (empty when nobody said). */
public record Option(String what, String reason) {
  public Option {
    requireNonNull(what, "what");
    requireNonNull(reason, "reason");
  }
}
