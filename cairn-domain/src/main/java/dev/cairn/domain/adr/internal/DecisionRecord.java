package dev.cairn.domain.adr.internal;

import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What one record says, as plain text. Text that it does not give is empty.
 *
 * @param file the record's path from the project's folder, with forward slashes
 * @param title without the record's number
 * @param outcome what was decided, and why
 * @param losers the options that were considered and not chosen, each with its drawback
 * @param supersedes the records that it replaces, each as a link or a number
 * @param supersededBy likewise those that replace it
 * @param doubts what the reader could not make out
 */
public record DecisionRecord(
    String file,
    String title,
    Standing standing,
    Optional<Instant> date,
    Option outcome,
    List<Option> losers,
    List<String> supersedes,
    List<String> supersededBy,
    List<Message> doubts) {

  /** What became of the proposal. A record that does not say counts as accepted. */
  public enum Standing implements Spelled {
    ACCEPTED,
    PROPOSED,
    REJECTED,
    SUPERSEDED,
    DEPRECATED;

    boolean isRetired() {
      return this == SUPERSEDED || this == DEPRECATED;
    }
  }

  public DecisionRecord {
    losers = List.copyOf(losers);
    supersedes = List.copyOf(supersedes);
    supersededBy = List.copyOf(supersededBy);
    doubts = List.copyOf(doubts);
  }

  DecisionRecord dated(Optional<Instant> day) {
    return new DecisionRecord(
        file, title, standing, day, outcome, losers, supersedes, supersededBy, doubts);
  }
}
