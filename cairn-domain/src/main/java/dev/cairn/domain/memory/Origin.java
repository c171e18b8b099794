package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** Who vouches for an entry. Only a person can make it {@link #CONFIRMED}. */
public enum Origin implements Spelled {
  GIT,
  ADR,
  REPORTED,
  CONFIRMED
}
