package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.JsonValue;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.Receipts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Claude Code. */
final class ClaudeCode implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "Claude Code";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.folder("CLAUDE_CONFIG_DIR", ".claude");
  }

  @Override
  public List<Addition> additions(Installation at) {
    // Unlike the user's other files, this one is beside their folder unless that was moved.
    Path state = at.machine().folder("CLAUDE_CONFIG_DIR", "").resolve(".claude.json");
    Path folder = at.file(".claude", "");
    return List.of(
        Addition.server(at.inProject() ? at.file(".mcp.json") : state, at.typedServer()),
        HooksFile.GROUPED
            .likeClaude(
                at,
                folder.resolve("settings.json"),
                "Edit|Write|MultiEdit|NotebookEdit:Bash|PowerShell:ExitPlanMode",
                "PostToolUseFailure",
                "SubagentStart")
            .unless(isPluginOn(at), Message.of("The Cairn plugin already gives the hooks.")),
        Addition.skill(folder));
  }

  /** Not {@code --bare}, which ignores a subscription's login. */
  @Override
  public Optional<Headless> headless(Machine machine) {
    return Optional.of(
        Headless.of("claude -p --safe-mode --strict-mcp-config --no-session-persistence --tools="));
  }

  @Override
  public List<Message> advice(Installation at) {
    return at.inProject()
        ? List.of(Message.of("Claude Code asks once to approve the server."))
        : List.of();
  }

  @Override
  public Guidance guidance() {
    return Guidance.SKILL;
  }

  /** It would show {@code decision: block} to the user as a hook's error. */
  @Override
  public Tree remind(String event, String text) {
    return inform(event, text);
  }

  /** A later file overrides an earlier one. A project's choice says nothing of other projects. */
  private boolean isPluginOn(Installation at) {
    Map<String, String> switches = pluginSwitches(folder(at.machine()).resolve("settings.json"));
    if (at.inProject()) {
      switches.putAll(pluginSwitches(at.file(".claude/settings.json")));
      switches.putAll(pluginSwitches(at.file(".claude/settings.local.json")));
    }
    return switches.containsValue("true");
  }

  private static Map<String, String> pluginSwitches(Path settings) {
    Map<String, String> switches = new HashMap<>();
    try {
      JsonValue.parse(new ConfigFile(ConfigFile.realPath(settings), Receipts.none()).text())
          .stream()
          .flatMap(root -> root.any("enabledPlugins").children().stream())
          .filter(plugin -> plugin.name().startsWith("cairn@"))
          .forEach(plugin -> switches.put(plugin.name(), plugin.scalar()));
    } catch (IOException | CairnException unreadable) {
      // It switches nothing on.
    }
    return switches;
  }
}
