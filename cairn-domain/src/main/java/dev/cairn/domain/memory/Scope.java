package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** Whether an entry bears on its own domain or on every task. */
public enum Scope implements Spelled {
  LOCAL,
  GLOBAL
}
