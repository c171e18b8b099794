package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.hosts.edit.Edit;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One addition to one of a host's files.
 *
 * @param needless why it is not installed here; it is still removed if it is found
 */
public record Addition(Kind kind, Path file, Edit edit, Optional<Message> needless) {

  /** What an addition gives the host. */
  public enum Kind implements Spelled {
    SERVER,
    HOOKS,
    INSTRUCTIONS,
    SKILL,
    VIEWS,
    EXTENSION
  }

  Addition(Kind kind, Path file, Edit edit) {
    this(kind, file, edit, Optional.empty());
  }

  /** Whether both stand for the same addition, as when two hosts read one AGENTS.md. */
  public boolean overlaps(Addition other) {
    return kind == other.kind && file.equals(other.file);
  }

  Addition unless(boolean condition, Message reason) {
    return condition ? new Addition(kind, file, edit, Optional.of(reason)) : this;
  }
}
