package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** What an entry asks of an agent. */
public enum Effect implements Spelled {
  AVOID_SUGGESTION,
  PREFER_APPROACH,
  WARN_BEFORE,
  REQUIRE_REVIEW
}
