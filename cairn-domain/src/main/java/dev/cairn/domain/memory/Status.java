package dev.cairn.domain.memory;

import dev.cairn.domain.text.Spelled;

/** Only active entries are served; the others are kept as history. */
public enum Status implements Spelled {
  ACTIVE,
  SUPERSEDED,
  ARCHIVED
}
