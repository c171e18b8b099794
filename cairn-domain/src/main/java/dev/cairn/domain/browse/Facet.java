package dev.cairn.domain.browse;

import dev.cairn.domain.text.Spelled;

/** A way to narrow a list of entries. */
public enum Facet implements Spelled {
  TYPE,
  DOMAIN,
  ORIGIN,
  LAYER,
  STATE
}
