package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** How sure the source of an entry or signal is. */
public enum Confidence implements Spelled {
  HIGH,
  MEDIUM,
  LOW
}
