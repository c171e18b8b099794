package dev.cairn.domain.trail;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;
import java.time.Instant;

/** Something that a host has kept of a project's earlier sessions. */
public record PastFile(Kind kind, String agent, String location, long bytes, Instant writtenAt) {
  /** What a file holds. */
  public enum Kind implements Spelled {
    TRANSCRIPT,
    /** A note in the host's own memory. */
    NOTE
  }

  public PastFile {
    requireNonNull(kind, "kind");
    requireNonNull(agent, "agent");
    requireNonNull(location, "location");
    requireNonNull(writtenAt, "writtenAt");
  }
}
