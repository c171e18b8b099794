package dev.cairn.cli.agent.host;

import dev.cairn.cli.agent.edit.Edit;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One addition to one of a host's files.
 *
 * @param needless why it is not installed here; it is still removed if it is found
 */
public record Part(Kind kind, Path file, Edit edit, Optional<Message> needless) {

  /** What an addition gives the host. */
  public enum Kind implements Spelled {
    SERVER,
    HOOKS,
    INSTRUCTIONS,
    SKILL,
    VIEWS,
    EXTENSION
  }

  Part(Kind kind, Path file, Edit edit) {
    this(kind, file, edit, Optional.empty());
  }

  /** Whether both stand for the same addition, as when two hosts read one AGENTS.md. */
  public boolean overlaps(Part other) {
    return kind == other.kind && file.equals(other.file);
  }

  Part unless(boolean condition, Message reason) {
    return condition ? new Part(kind, file, edit, Optional.of(reason)) : this;
  }
}
