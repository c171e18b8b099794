package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gemini CLI. */
final class Gemini implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "Gemini CLI";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.folder("GEMINI_CLI_HOME", "").resolve(".gemini");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path settings = at.file(".gemini/settings.json", "settings.json");
    return List.of(
        Addition.server(settings, at.server()),
        HooksFile.GROUPED_MILLIS.in(
            at,
            settings,
            "SessionStart",
            "BeforeAgent",
            "BeforeTool:write_file|replace:run_shell_command",
            "AfterTool:write_file|replace:run_shell_command",
            "PreCompress",
            "AfterAgent"),
        Addition.instructions(at.file("GEMINI.md")));
  }

  /**
   * With {@code --skip-trust} in place of the variable, the folder's settings are not read. One
   * harmless tool stays, since with none it sends an empty declaration.
   */
  @Override
  public Optional<Headless> headless(Machine machine) {
    return Optional.of(
        Headless.of("gemini --extensions none --allowed-mcp-server-names none -p Answer.")
            .withVariables(Map.of("GEMINI_CLI_TRUST_WORKSPACE", "true"))
            .withFile(
                ".gemini/settings.json",
                "{\"hooksConfig\": {\"enabled\": false}, \"tools\": {\"core\": [\"list_directory\"]}}"));
  }

  @Override
  public boolean informsBeforeTool() {
    return false;
  }

  @Override
  public boolean usesPowerShellOnWindows() {
    return true;
  }

  @Override
  public boolean informsAfterClear() {
    return false;
  }

  /** It announces one before every call of the model. */
  @Override
  public boolean announcesOnlyRealCompactions() {
    return false;
  }

  /** It escapes angle brackets as HTML does, so it is given the wide forms, which read alike. */
  @Override
  public Tree inform(String event, String text) {
    return HookDialect.super.inform(event, text.replace('<', '＜').replace('>', '＞'));
  }

  @Override
  public Tree deny(String event, String text) {
    return new Tree().put("decision", "deny").put("reason", text);
  }
}
