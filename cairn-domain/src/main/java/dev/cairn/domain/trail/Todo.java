package dev.cairn.domain.trail;

import dev.cairn.domain.text.Spelled;

/**
 * An item of an agent's own to-do list.
 *
 * @param id empty if the host gives none
 * @param text empty in a change that leaves it as it was
 */
public record Todo(String id, String text, State state) {
  /** How far an item is. One that was given up is closed too. */
  public enum State implements Spelled {
    WAITING,
    STARTED,
    CLOSED,
    /** In a change that leaves it as it was. */
    UNCHANGED
  }
}
