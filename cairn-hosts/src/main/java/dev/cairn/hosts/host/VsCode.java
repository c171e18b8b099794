package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** VS Code, with GitHub Copilot. */
final class VsCode implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "Copilot";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.folder("COPILOT_HOME", ".copilot");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path hooks = at.file(".github/hooks/cairn.json", "hooks/cairn.json");
    return List.of(
        Addition.server(at.file(".mcp.json", "mcp-config.json"), at.typedServer()),
        HooksFile.FLAT.in(
            at,
            hooks,
            "SessionStart",
            "UserPromptSubmit",
            "PreToolUse",
            "PostToolUse:Bash|bash|powershell|run_in_terminal",
            "PostToolUseFailure",
            "SubagentStart",
            "PreCompact",
            "Stop"),
        Addition.skill(at.file(".github", "")));
  }

  @Override
  public Optional<Headless> headless(Machine machine) {
    return Optional.of(
        Headless.of(
                "copilot -s --trust-folder --no-ask-user --no-custom-instructions"
                    + " --disable-builtin-mcps --available-tools=none")
            .withFile(".github/copilot/settings.json", "{\"disableAllHooks\": true}"));
  }

  @Override
  public Optional<String> editorCommand() {
    return Optional.of("code");
  }

  /** Copilot CLI names it only at the end of a turn, which a killed session may never reach. */
  @Override
  public String transcriptOf(String sessionId, Map<String, String> environment) {
    File session =
        new File(folder(Machine.current(environment)).toFile(), "session-state/" + sessionId);
    return session.getName().equals(sessionId) ? new File(session, "events.jsonl").getPath() : "";
  }

  @Override
  public boolean informsOnPrompt() {
    return false;
  }

  @Override
  public boolean usesPowerShellOnWindows() {
    return true;
  }

  @Override
  public Tree inform(String event, String text) {
    return forBoth(event, new Tree().put("additionalContext", text));
  }

  @Override
  public Tree deny(String event, String text) {
    return forBoth(
        event, new Tree().put("permissionDecision", "deny").put("permissionDecisionReason", text));
  }

  @Override
  public Tree remind(String event, String text) {
    return forBoth(event, HookDialect.super.remind(event, text));
  }

  /** The editor reads the nested keys, and Copilot CLI the same ones at the top. */
  private static Tree forBoth(String event, Tree output) {
    return HookDialect.specific(event, output).keep(output.toMap());
  }
}
