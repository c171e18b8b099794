package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.AgentSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Hooks that the first release installed, and that their user has edited since. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class UpgradeTest {
  private static final String SETTINGS = ".claude/settings.json";
  private static final String HOOK =
      "{'type':'command','command':'command -v cairn >/dev/null 2>&1 && CAIRN_LANG=zh cairn hook -C web || true','timeout':30}";

  @TempDir Path folder;

  @Test
  void bothDoctorsNameThemAndInstallAddsWhatTheyLack() throws IOException {
    Desk desk = released("{'matcher':'Write','hooks':[" + HOOK + "]}");
    String session =
        """
        {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"host","version":"1"}}}
        {"jsonrpc":"2.0","method":"notifications/initialized"}
        {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"cairn_doctor","arguments":{}}}
        """;
    String remedy = "Run `cairn install claude --scope project`";
    assertThat(desk.run("doctor").out()).contains("is out of date", remedy);
    assertThat(desk.box.pipe(session, desk.project, "mcp").out()).contains(remedy);

    JsonNode hooks = upgraded(desk);

    assertThat(hooks.path("PreToolUse")).hasSize(1);
    assertThat(hooks.at("/PreToolUse/0/matcher").asString())
        .isEqualTo("Write|Bash|PowerShell|ExitPlanMode");
    assertThat(hooks.at("/PreToolUse/0/hooks/0/timeout").asInt()).isEqualTo(30);
    assertThat(hooks.findValuesAsString("command"))
        .hasSize(6)
        .allMatch(line -> line.contains("CAIRN_LANG=zh cairn hook -C web"));
    assertThat(desk.run("doctor").out()).doesNotContain("out of date");
  }

  @Test
  void someoneElsesHookInTheSameGroupIsRunForNoMoreTools() throws IOException {
    Desk desk =
        released(
            "{'matcher':'Edit|Write','hooks':[{'type':'command','command':'lint'}," + HOOK + "]}");

    assertThat(upgraded(desk).path("PreToolUse").findValuesAsString("matcher"))
        .containsExactly("Edit|Write", "Bash|PowerShell|ExitPlanMode");

    desk.run("uninstall claude").succeeded();
    assertThat(desk.read(SETTINGS)).contains("lint").doesNotContain("cairn");
  }

  @Test
  void aCommandForPosixShellsBecomesOneThatPowerShellRunsToo() throws IOException {
    Desk desk = new Desk(folder, "repo");
    String old = "{'hooks':{'Stop':[" + HOOK.replace("hook -C", "hook --agent vscode -C") + "]}}";
    desk.write(".github/hooks/cairn.json", old.replace('\'', '"'));

    desk.run("install vscode").succeeded();

    assertThat(desk.read(".github/hooks/cairn.json"))
        .contains(
            "&& CAIRN_LANG=zh cairn hook --agent vscode -C web; exit 0 #>",
            "{ cairn hook --agent vscode -C web }")
        .doesNotContain("|| true");
    assertThat(desk.run("install vscode").out()).doesNotContain("added");
  }

  @Test
  void onWindowsAUsersOwnHooksAreWrittenForPowerShell() throws IOException {
    Machine windows =
        new Machine(
            folder, Map.of(), Machine.Os.WINDOWS, Optional.of(Path.of("/Jo's tools/cairn.cmd")));
    AgentSetup setup = new AgentSetup(windows, Optional.empty());

    setup.install(List.of("gemini"), Optional.empty(), false);
    assertThat(Files.readString(folder.resolve(".gemini/settings.json")))
        .contains("\"& '/Jo''s tools/cairn.cmd' hook --agent gemini; exit 0\"");

    setup.uninstall(List.of("gemini"), Optional.empty(), false);
    assertThat(folder.resolve(".gemini/settings.json")).doesNotExist();
  }

  private Desk released(String editGroup) {
    Desk desk = new Desk(folder, "repo");
    String group = "[{'hooks':[" + HOOK + "]}]";
    String hooks =
        "{'hooks':{'SessionStart':%1$s,'UserPromptSubmit':%1$s,'PreToolUse':[%2$s],'Stop':%1$s}}"
            .formatted(group, editGroup);
    desk.write(SETTINGS, hooks.replace('\'', '"'));
    return desk;
  }

  private static JsonNode upgraded(Desk desk) throws IOException {
    desk.run("install claude").succeeded();
    return JsonMapper.shared().readTree(desk.read(SETTINGS)).path("hooks");
  }
}
