package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.JsonServer;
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

  /** An entry among the MCP servers of a JSON file, under the key {@code section}. */
  static Addition server(Path file, String section, Tree entry) {
    return new Addition(Kind.SERVER, file, new JsonServer(section, entry.toMap()));
  }

  static Addition server(Path file, Tree entry) {
    return server(file, "mcpServers", entry);
  }

  static Addition instructions(Path file) {
    return new Addition(Kind.INSTRUCTIONS, file, Guidance.PLAIN.edit());
  }

  /** The skill, among those of a host's folder. */
  static Addition skill(Path folder) {
    return new Addition(Kind.SKILL, folder.resolve("skills/cairn/SKILL.md"), Guidance.SKILL.edit());
  }

  /** Whether both stand for the same addition, as when two hosts read one AGENTS.md. */
  public boolean overlaps(Addition other) {
    return kind == other.kind && file.equals(other.file);
  }

  Addition unless(boolean condition, Message reason) {
    return condition ? new Addition(kind, file, edit, Optional.of(reason)) : this;
  }
}
