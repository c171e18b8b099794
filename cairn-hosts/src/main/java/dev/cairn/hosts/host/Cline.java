package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.ScriptBlock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cline. */
final class Cline implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "Cline";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.folder("CLINE_DIR", ".cline");
  }

  @Override
  public List<Addition> additions(Installation at) {
    List<Addition> all = new ArrayList<>();
    if (!at.inProject()) {
      Path data = at.machine().folder("CLINE_DATA_DIR", at.file("data").toString());
      // Without a time-out of its own, Cline allows three seconds for a start.
      Tree server = at.server().put("timeout", 60);
      all.add(Addition.server(data.resolve("settings/cline_mcp_settings.json"), server));
    }
    List.of("TaskStart", "TaskResume", "PreToolUse", "PostToolUse")
        .forEach(event -> all.add(script(at, event)));
    all.add(Addition.instructions(at.file(".clinerules/cairn.md", "rules/cairn.md")));
    return all;
  }

  @Override
  public List<Message> advice(Installation at) {
    Message server =
        Message.of("Cline takes MCP servers only from the user: add --scope user for that.");
    Message hooks = Message.of("Cline runs hooks once you enable them in its settings.");
    return at.inProject() ? List.of(server, hooks) : List.of(hooks);
  }

  @Override
  public Tree inform(String event, String text) {
    return new Tree().put("cancel", false).put("contextModification", text);
  }

  @Override
  public Tree deny(String event, String text) {
    return new Tree().put("cancel", true).put("errorMessage", text);
  }

  @Override
  public Tree remind(String event, String text) {
    return inform(event, text);
  }

  /** Cline runs the script that is named after the event. */
  private static Addition script(Installation at, String event) {
    Path folder =
        at.inProject()
            ? at.file(".clinerules/hooks")
            : at.machine().home().resolve("Documents/Cline/Hooks");
    boolean powerShell = at.isWindows();
    String line =
        powerShell
            ? "if (Get-Command '%1$s' -ErrorAction Ignore) { $input | & '%1$s' hook --agent cline }"
                .formatted(at.program().replace("'", "''"))
            : at.hookCommand();
    Path file = folder.resolve(powerShell ? event + ".ps1" : event);
    return new Addition(Addition.Kind.HOOKS, file, ScriptBlock.alone(line, powerShell));
  }
}
