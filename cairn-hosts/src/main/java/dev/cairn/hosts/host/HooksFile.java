package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.JsonHooks;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The ways in which hosts nest hooks in JSON. */
enum HooksFile {
  /** {@code hooks}, event, group, handler. */
  GROUPED,
  /** The same, with time-outs in milliseconds. */
  GROUPED_MILLIS,
  /** Grouped, without the outer key. */
  BARE,
  /** {@code hooks}, event, handler. */
  FLAT,
  /** Flat, with a {@code version} and no {@code type}. */
  VERSIONED;

  private static final int SECONDS = 10;

  /**
   * An event whose answer the host would ignore is left out, unless the session's trail needs it.
   *
   * @param events each a name, and the kinds of tool that it is limited to, as {@code
   *     name:edit|write:shell}
   */
  Addition in(Installation at, Path file, String... events) {
    Map<String, List<String>> tools = new LinkedHashMap<>();
    for (String event : events) {
      List<String> parts = List.of(event.split(":", -1));
      tools.put(parts.get(0), parts.subList(1, parts.size()));
    }
    String emptyRoot = this == VERSIONED ? "{\n  \"version\": 1\n}" : "{}";
    List<String> section = this == BARE ? List.of() : List.of("hooks");
    return new Addition(
        Addition.Kind.HOOKS,
        file,
        new JsonHooks(
            emptyRoot,
            section,
            tools,
            (matcher, command) -> item(matcher, command).toMap(),
            at.hookCommand()));
  }

  /** Claude Code's first four events, which several hosts copied, and {@code more}. */
  Addition likeClaude(Installation at, Path file, String tools, String... more) {
    Stream<String> usual =
        Stream.of("SessionStart", "UserPromptSubmit", "PreToolUse:" + tools, "Stop");
    return in(at, file, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
  }

  private Tree item(String tools, String command) {
    Tree handler =
        new Tree()
            .putIfAny("type", this == VERSIONED ? "" : "command")
            .put("command", command)
            .put("timeout", this == GROUPED_MILLIS ? SECONDS * 1000 : SECONDS);
    return this == FLAT || this == VERSIONED
        ? handler.putIfAny("matcher", tools)
        : new Tree().putIfAny("matcher", tools).put("hooks", List.of(handler));
  }
}
