package dev.cairn.domain.handoff;

import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.List;

/**
 * NOW or STATE: free text that is rewritten as a whole.
 *
 * @param commit what HEAD was when it was written, or empty
 * @param branch the branch that was checked out then, or empty
 */
public record Note(String text, Instant writtenAt, String commit, String branch) {

  /** The two notes of a handoff. */
  public enum Kind implements Spelled {
    NOW,
    STATE
  }

  /** The lines of the text, without blank ones at either end. */
  public List<String> lines() {
    return text.isBlank() ? List.of() : List.of(text.strip().split("\n", -1));
  }
}
