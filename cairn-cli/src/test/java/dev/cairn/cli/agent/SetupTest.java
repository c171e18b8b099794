package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** What {@code install}, {@code uninstall}, {@code prompt} and {@code doctor} choose and say. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class SetupTest {
  private static final Path PLUGIN = Path.of("../adapters/claude-code");

  @TempDir Path folder;

  @Test
  void aHomeStoreStillLeavesNothingInTheProject() {
    Desk desk = new Desk(folder, "home");
    Map<String, String> before = Sandbox.snapshot(desk.project);

    desk.run("install claude cursor codex zed aider").succeeded();
    Sandbox.Run refused = desk.run("install agents-md");

    assertThat(Sandbox.snapshot(desk.project)).isEqualTo(before);
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("--scope project");
  }

  @Test
  void aDryRunShowsTheDiffAndAMistypedNameStopsEverything() throws IOException {
    Desk desk = new Desk(folder, "repo");
    Map<String, String> before = desk.snapshot();

    assertThat(desk.run("install codex vscode --dry-run").succeeded().out())
        .contains("+[mcp_servers.cairn]");
    assertThat(desk.run("install codex emacs").err()).contains("\"emacs\"", "claude-desktop");

    assertThat(desk.snapshot()).isEqualTo(before);
    assertThat(desk.launcher.resolveSibling("installed.vsix")).doesNotExist();
  }

  @Test
  void listsTheHostsFoundAndTheirState() throws IOException {
    Desk desk = new Desk(folder, "repo");
    desk.write("~/.codex/config.toml", "");
    desk.run("install codex cursor").succeeded();
    Files.delete(desk.file(".cursor/hooks.json"));

    assertThat(desk.run("install").out())
        .containsPattern("\ncodex +found +installed +not installed")
        .containsPattern("\ncursor .* partly installed");
  }

  @Test
  void aSharedFileStaysUntilItsLastHostIsUninstalled() {
    Desk desk = new Desk(folder, "repo");
    desk.run("install codex opencode").succeeded();

    assertThat(desk.run("uninstall codex").out()).contains("still used by opencode");
    assertThat(desk.file("AGENTS.md")).exists();
    desk.run("uninstall opencode").succeeded();
    assertThat(desk.file("AGENTS.md")).doesNotExist();
  }

  @Test
  void claudeGetsNoHooksWhenThePluginGivesThem() {
    Desk desk = new Desk(folder, "repo");
    desk.write("~/.claude/settings.json", "{\"enabledPlugins\": {\"cairn@cairn\": true}}");

    assertThat(desk.run("install claude").succeeded().out())
        .contains("plugin already gives the hooks");
    assertThat(desk.file(".claude/settings.json")).doesNotExist();
  }

  @Test
  void thePluginHoldsWhatInstallAndPromptGive() {
    Desk desk = new Desk(folder, "repo");
    desk.run("install claude").succeeded();

    assertThat(PLUGIN.resolve(".mcp.json")).hasSameTextualContentAs(desk.file(".mcp.json"));
    assertThat(PLUGIN.resolve("hooks/hooks.json"))
        .hasSameTextualContentAs(desk.file(".claude/settings.json"));
    assertThat(PLUGIN.resolve("skills/cairn/SKILL.md"))
        .hasContent(desk.run("prompt --agent claude").out());
  }

  @Test
  void thePluginSaysHowToGetCairnOnlyWhenItIsMissing() {
    Desk desk = new Desk(folder, "home");
    JsonMapper json = new JsonMapper();
    String command =
        json.readTree(PLUGIN.resolve("hooks/when-missing.json"))
            .at("/hooks/SessionStart/0/hooks/0/command")
            .asString();

    Sandbox.Run present = desk.start(List.of("sh", "-c", command), desk.home, "");
    Sandbox.Run missing = desk.start(List.of("sh", "-c", "PATH=; " + command), desk.home, "");

    assertThat(present.succeeded().out()).isEmpty();
    assertThat(json.readTree(missing.succeeded().out()).get("systemMessage").asString())
        .contains("install.sh");
  }

  @Test
  void aHostWithoutMcpOrAShellIsSentToTheViews() {
    Sandbox.Run run = new Sandbox(folder).run(folder, "prompt", "--agent", "aider").succeeded();

    assertThat(run.out()).contains(".cairn/views/output.md").doesNotContain("cairn_context");
    assertThat(run.err()).contains("committed views");
  }

  @Test
  void dshHonoursItsHomeVariable() {
    Desk desk = new Desk(folder, "home");
    desk.box.environment().put("DSH_HOME", desk.file("~/elsewhere").toString());

    desk.run("install dsh").succeeded();

    assertThat(desk.file("~/elsewhere/skills/cairn/SKILL.md")).exists();
    assertThat(desk.file("~/.dsh")).doesNotExist();
  }

  @Test
  void vscodeIsHandedTheExtension() throws IOException {
    Desk desk = new Desk(folder, "home");
    Path vsix = desk.launcher.resolveSibling("installed.vsix");

    desk.run("install vscode").succeeded();
    try (ZipFile zip = new ZipFile(vsix.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains(
              "[Content_Types].xml",
              "extension.vsixmanifest",
              "extension/package.json",
              "extension/src/extension.js");
    }
    desk.run("uninstall vscode").succeeded();

    assertThat(vsix).doesNotExist();
  }

  @Test
  void committedHooksAreSilentForATeammateWithoutCairn() throws IOException {
    Desk desk = new Desk(folder, "repo");
    desk.start(List.of("git", "config", "core.hooksPath", "tools/hooks"), desk.project, "")
        .succeeded();
    assertThat(desk.run("install git --scope user").err()).contains("--scope project");
    desk.run("install git cline").succeeded();
    desk.box.environment().put("PATH", folder.toString());

    for (String hook : List.of("tools/hooks/pre-commit", ".clinerules/hooks/TaskStart")) {
      assertThat(desk.read(hook)).doesNotContain("my bin");
      assertThat(desk.start(List.of(desk.file(hook).toString()), desk.project, ""))
          .isEqualTo(new Sandbox.Run(0, "", ""));
    }
  }

  @Test
  void aGitHookThatItCannotJoinOrThatGitIgnoresIsNamed() throws IOException {
    Desk desk = new Desk(folder, "repo");
    String python = "#!/usr/bin/env python3\nprint(1)\n";
    desk.write(".git/hooks/pre-commit", python);

    assertThat(desk.run("install git").err()).contains("cannot join", "check --staged");
    assertThat(desk.read(".git/hooks/pre-commit")).isEqualTo(python);

    desk.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n");
    assertThat(desk.run("install git").out()).contains("until you make it executable");
  }

  @Test
  void doctorReportsACommandThatNoLongerRunsAndInstallRepairsIt() throws IOException {
    Desk desk = new Desk(folder, "home");
    desk.script("my bin/cairn", "exit 0");
    desk.run("install codex").succeeded();
    assertThat(desk.run("doctor").out()).doesNotContain("no longer starts");

    desk.script("my bin/cairn", "exit 1");
    assertThat(desk.run("doctor").out())
        .contains("config.toml runs " + desk.launcher, "cairn install codex --scope user");

    Files.delete(desk.launcher);
    assertThat(desk.run("doctor").out()).contains("hooks.json runs " + desk.launcher);

    Path moved = desk.script("new bin/cairn", "exit 0");
    desk.box.environment().put("PATH", moved.getParent().toString());
    desk.run("install codex").succeeded();
    assertThat(desk.run("doctor").out()).doesNotContain("no longer starts");
  }
}
