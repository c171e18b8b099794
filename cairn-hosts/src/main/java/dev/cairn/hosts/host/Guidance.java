package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.MarkdownBlock;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** The forms of the one text that tells an agent when to read memory and when to record. */
public enum Guidance {
  PLAIN("commands", ""),
  SKILL(
      "commands",
      """
      ---
      name: cairn
      description: Project memory. Use at the start and end of a session, before choosing a design or a dependency, and when the user rejects or settles something.
      ---
      """),
  CURSOR_RULE(
      "commands",
      """
      ---
      description: Project memory
      alwaysApply: true
      ---
      """),
  /** For an agent with neither MCP nor a shell. */
  VIEWS("views", "");

  private final String tag;
  private final String frontMatter;

  Guidance(String audience, String frontMatter) {
    this.tag = "[" + audience + "] ";
    this.frontMatter = frontMatter;
  }

  /** A whole file, or a text to paste. */
  public String text() {
    return frontMatter.isEmpty() ? body() : frontMatter + "\n" + body();
  }

  /** What must hold before an agent can follow it. */
  public List<Message> conditions() {
    return this == VIEWS
        ? List.of(
            Message.of(
                "Agents that read .cairn/views/ need a repo store with committed views: set views.commit to true in .cairn/config.yaml."))
        : List.of();
  }

  Edit edit() {
    return new MarkdownBlock(frontMatter, body());
  }

  /** A line of the source that starts with a tag is for that audience alone. */
  private String body() {
    try (InputStream source = Guidance.class.getResourceAsStream("guidance.md")) {
      return new String(source.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(line -> line.startsWith(tag) ? line.substring(tag.length()) : line)
          .filter(line -> !line.startsWith("["))
          .collect(Collectors.joining("\n", "", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
