package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.JsonHooks;
import dev.cairn.hosts.edit.ScriptBlock;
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
record HooksFile(Shape shape, int timeout, List<String> events) {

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

  static final HooksFile CLAUDE = likeClaude(Shape.GROUPED, "Edit|Write|MultiEdit|NotebookEdit");
  static final HooksFile CODEX = likeClaude(Shape.GROUPED, "apply_patch|Edit|Write");
  static final HooksFile DEEPSEEK = likeClaude(Shape.GROUPED, "edit|write|Edit|Write");
  static final HooksFile WINDSURF = likeClaude(Shape.BARE, "edit|write");
  static final HooksFile CURSOR =
      new HooksFile(
          Shape.VERSIONED,
          SECONDS,
          List.of("sessionStart", "preToolUse:Write", "postToolUse:Write", "preCompact", "stop"));
  static final HooksFile VSCODE =
      new HooksFile(
          Shape.FLAT, SECONDS, List.of("SessionStart", "PreToolUse", "PreCompact", "Stop"));
  static final HooksFile GEMINI =
      new HooksFile(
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

  AdditionTemplate in(String file) {
    return installation -> List.of(addition(installation, file));
  }

  Addition addition(Installation installation, String file) {
    String command = installation.hookCommand();
    Map<String, Object> items = new LinkedHashMap<>();
    for (String event : events) {
      String[] nameAndTools = (event + ":").split(":", -1);
      items.put(nameAndTools[0], item(nameAndTools[1], command).toMap());
    }
    String emptyRoot = shape == Shape.VERSIONED ? "{\n  \"version\": 1\n}" : "{}";
    List<String> section = shape == Shape.BARE ? List.of() : List.of("hooks");
    return new Addition(
        Addition.Kind.HOOKS,
        installation.file(file),
        new JsonHooks(emptyRoot, section, items, command));
  }

  /** Cline runs the script that is named after the event. */
  static AdditionTemplate clineScripts(String folder) {
    return installation -> {
      boolean powerShell = installation.isWindows();
      String line = powerShell ? powerShellHook(installation) : installation.hookCommand();
      return CLINE_EVENTS.stream()
          .map(event -> installation.file(folder).resolve(powerShell ? event + ".ps1" : event))
          .map(file -> new Addition(Addition.Kind.HOOKS, file, ScriptBlock.alone(line, powerShell)))
          .toList();
    };
  }

  private static String powerShellHook(Installation installation) {
    String program = "'" + installation.program().replace("'", "''") + "'";
    return "if (Get-Command "
        + program
        + " -ErrorAction Ignore) { $input | & "
        + program
        + " hook --agent "
        + installation.host().name()
        + " }";
  }

  private static HooksFile likeClaude(Shape shape, String editTools) {
    return new HooksFile(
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
