package dev.cairn.cli.agent.host;

import dev.cairn.cli.agent.edit.JsonHooks;
import dev.cairn.cli.agent.edit.ScriptBlock;
import dev.cairn.domain.text.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a host lists hooks in JSON, and its names for the events that Cairn answers: the start of a
 * session, a prompt, an edit, a compaction and a stop. An event whose answer the host would ignore
 * is left out.
 *
 * @param events each a name, or a name and the tools that it is limited to, as {@code name:tools}
 */
record Hooks(Shape shape, int timeout, List<String> events) {

  /** The nesting of a hooks file. */
  enum Shape {
    /** {@code hooks}, event, group, handler. */
    GROUPED,
    /** The same without the outer key. */
    BARE,
    /** {@code hooks}, event, handler. */
    FLAT,
    /** Flat, with a {@code version} and no {@code type}. */
    VERSIONED
  }

  private static final int SECONDS = 10;

  static final Hooks CLAUDE = likeClaude(Shape.GROUPED, "Edit|Write|MultiEdit|NotebookEdit");
  static final Hooks CODEX = likeClaude(Shape.GROUPED, "apply_patch|Edit|Write");
  static final Hooks DEEPSEEK = likeClaude(Shape.GROUPED, "edit|write|Edit|Write");
  static final Hooks WINDSURF = likeClaude(Shape.BARE, "edit|write");
  static final Hooks CURSOR =
      new Hooks(
          Shape.VERSIONED,
          SECONDS,
          List.of("sessionStart", "preToolUse:Write", "postToolUse:Write", "preCompact", "stop"));
  static final Hooks VSCODE =
      new Hooks(Shape.FLAT, SECONDS, List.of("SessionStart", "PreToolUse", "PreCompact", "Stop"));
  static final Hooks GEMINI =
      new Hooks(
          Shape.GROUPED,
          SECONDS * 1000,
          List.of(
              "SessionStart",
              "BeforeAgent",
              "BeforeTool:write_file|replace",
              "AfterTool:write_file|replace",
              "PreCompress",
              "AfterAgent"));

  private static final List<String> CLINE_EVENTS = List.of("TaskStart", "TaskResume", "PreToolUse");

  Piece in(String file) {
    return site -> List.of(part(site, file));
  }

  Part part(Site site, String file) {
    String command = site.hookCommand();
    Map<String, Object> items = new LinkedHashMap<>();
    for (String event : events) {
      String[] nameAndTools = (event + ":").split(":", -1);
      items.put(nameAndTools[0], item(nameAndTools[1], command).toMap());
    }
    String emptyRoot = shape == Shape.VERSIONED ? "{\n  \"version\": 1\n}" : "{}";
    List<String> section = shape == Shape.BARE ? List.of() : List.of("hooks");
    return new Part(
        Part.Kind.HOOKS, site.file(file), new JsonHooks(emptyRoot, section, items, command));
  }

  /** Cline runs the script that is named after the event. */
  static Piece clineScripts(String folder) {
    return site -> {
      boolean powerShell = site.isWindows();
      String line = powerShell ? powerShellHook(site) : site.hookCommand();
      return CLINE_EVENTS.stream()
          .map(event -> site.file(folder).resolve(powerShell ? event + ".ps1" : event))
          .map(file -> new Part(Part.Kind.HOOKS, file, ScriptBlock.alone(line, powerShell)))
          .toList();
    };
  }

  private static String powerShellHook(Site site) {
    String program = "'" + site.program().replace("'", "''") + "'";
    return "if (Get-Command "
        + program
        + " -ErrorAction Ignore) { $input | & "
        + program
        + " hook --agent "
        + site.host().name()
        + " }";
  }

  private static Hooks likeClaude(Shape shape, String editTools) {
    return new Hooks(
        shape,
        SECONDS,
        List.of("SessionStart", "UserPromptSubmit", "PreToolUse:" + editTools, "Stop"));
  }

  private Tree item(String tools, String command) {
    Tree handler =
        new Tree()
            .putIfAny("type", shape == Shape.VERSIONED ? "" : "command")
            .put("command", command)
            .put("timeout", timeout);
    return shape == Shape.GROUPED || shape == Shape.BARE
        ? new Tree().putIfAny("matcher", tools).put("hooks", List.of(handler))
        : handler.putIfAny("matcher", tools);
  }
}
