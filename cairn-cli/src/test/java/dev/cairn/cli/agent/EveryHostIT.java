package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.toml.TomlMapper;

/** Installs among other settings, starts what was written as the host would, and uninstalls. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class EveryHostIT {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();
  private static final String REMEMBERED = "Queue in Postgres";
  private static final String MCP_SESSION =
      """
      {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"host","version":"1"}}}
      {"jsonrpc":"2.0","method":"notifications/initialized"}
      {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"cairn_boot","arguments":{}}}
      """;

  /** Many hosts are given the same command, and each start costs a JVM. */
  private static final Map<List<String>, String> REPLIES = new HashMap<>();

  private static Desk desk;

  @BeforeAll
  static void setUpDesk(@TempDir Path folder) {
    desk = new Desk(folder, "repo");
    String id =
        desk.box
            .json(desk.project, "decide", REMEMBERED, "--why", "simple", "--forbid", "text:kafka")
            .path("id")
            .asString();
    desk.run("memory confirm " + id).succeeded();
    desk.run("boot").succeeded();
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude         | project | .mcp.json                        | .claude/settings.json       | .claude/skills/cairn/SKILL.md
          claude         | user    | ~/.claude.json                   | ~/.claude/settings.json     | ~/.claude/skills/cairn/SKILL.md
          claude-desktop | user    | DESKTOP/claude_desktop_config.json |                           |
          cursor         | project | .cursor/mcp.json                 | .cursor/hooks.json          | .cursor/rules/cairn.mdc
          cursor         | user    | ~/.cursor/mcp.json               | ~/.cursor/hooks.json        | ~/.cursor/skills/cairn/SKILL.md
          vscode         | project | .mcp.json                        | .github/hooks/cairn.json    | .github/skills/cairn/SKILL.md
          vscode         | user    | ~/.copilot/mcp-config.json       | ~/.copilot/hooks/cairn.json | ~/.copilot/skills/cairn/SKILL.md
          codex          | project | .codex/config.toml               | .codex/hooks.json           | AGENTS.md
          codex          | user    | ~/.codex/config.toml             | ~/.codex/hooks.json         | ~/.codex/AGENTS.md
          gemini         | project | .gemini/settings.json            | .gemini/settings.json       | GEMINI.md
          gemini         | user    | ~/.gemini/settings.json          | ~/.gemini/settings.json     | ~/.gemini/GEMINI.md
          opencode       | project | opencode.json                    |                             | AGENTS.md
          opencode       | user    | ~/.config/opencode/opencode.jsonc |                            | ~/.config/opencode/AGENTS.md
          windsurf       | project | .devin/mcp_config.json           | .devin/hooks.v1.json        | AGENTS.md
          windsurf       | user    | ~/.config/devin/mcp_config.json  |                             | ~/.agents/skills/cairn/SKILL.md
          cline          | project |                                  | .clinerules/hooks/TaskStart | .clinerules/cairn.md
          cline          | user    | ~/.cline/data/settings/cline_mcp_settings.json | ~/Documents/Cline/Hooks/TaskStart | ~/.cline/rules/cairn.md
          zed            | project | .zed/settings.json               |                             | AGENTS.md
          zed            | user    | ~/.config/zed/settings.json      |                             | ~/.config/zed/AGENTS.md
          dsh            | project |                                  |                             | .dsh/skills/cairn/SKILL.md
          dsh            | user    | ~/.dsh/cordis.patch.yml          | ~/.dsh/cairn-hooks.json     | ~/.dsh/AGENTS.md
          agents-md      | project |                                  |                             | AGENTS.md
          """)
  void connectsAndLeavesNoTrace(
      String host, String scope, String serverFile, String hooks, String instructions)
      throws Exception {
    String desktop =
        System.getProperty("os.name").startsWith("Mac")
            ? "~/Library/Application Support/Claude"
            : "~/.config/Claude";
    String server = serverFile == null ? null : serverFile.replace("DESKTOP", desktop);
    Stream.of(server, hooks, instructions)
        .filter(Objects::nonNull)
        .forEach(EveryHostIT::addOtherSettings);

    whileInstalled(
        host,
        scope,
        () -> {
          if (server != null) {
            assertThat(reply(serverCommand(server), desk.project, MCP_SESSION))
                .contains(REMEMBERED);
          }
          if (hooks != null) {
            assertThat(startSession(host, hooks)).contains(REMEMBERED);
          }
          if (instructions != null) {
            assertThat(desk.read(instructions)).contains("Use tabs.", "`cairn boot`");
            assertThat(reply(List.of("env", "cairn", "boot"), desk.project, ""))
                .contains(REMEMBERED);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({"project, .aider.conf.yml, 3", "user, ~/.aider.conf.yml, 2"})
  void aiderIsGivenFilesThatExist(String scope, String settings, int count) throws Exception {
    desk.write("NOTES.md", "Use tabs.\n");
    desk.write(settings, "# mine\nread: NOTES.md\n");

    whileInstalled(
        "aider",
        scope,
        () -> {
          StringBuilder context = new StringBuilder();
          for (JsonNode file : parse(settings).path("read")) {
            context.append(desk.read(file.asString()));
          }
          assertThat(parse(settings).path("read")).hasSize(count);
          assertThat(context).contains("Use tabs.", "cairn decide");
        });
  }

  @Test
  void gitRefusesABlockerAndStillRunsTheHookThatWasThere() throws Exception {
    desk.script("web shop/.git/hooks/pre-commit", "echo earlier hook >&2\nexit 0");
    Map<String, String> before = hooksOnly(desk.snapshot());
    desk.run("install git").succeeded();
    List<String> commit =
        List.of(
            "sh",
            "-c",
            "git add queue.js && git -c user.name=A -c user.email=a@example.com commit -m Queue");

    desk.write("queue.js", "require('kafka')\n");
    Sandbox.Run refused = desk.start(commit, desk.project, "");
    desk.write("queue.js", "require('pg')\n");
    Sandbox.Run accepted = desk.start(commit, desk.project, "");
    desk.run("uninstall git").succeeded();

    assertThat(refused.exitCode()).isNotZero();
    assertThat(refused.err()).contains("queue.js:1: blocker");
    assertThat(accepted.succeeded().err()).contains("earlier hook");
    assertThat(hooksOnly(desk.snapshot())).isEqualTo(before);
  }

  @Test
  void gitSaysWhenTheProjectsFolderHasMovedAndStillCommits(@TempDir Path folder) throws Exception {
    Desk own = new Desk(folder, "home");
    own.run("install git --scope project").succeeded();
    Path moved = Files.move(own.project, own.project.resolveSibling("store"));

    Sandbox.Run commit =
        own.start(
            List.of(
                "sh",
                "-c",
                "git -c user.name=A -c user.email=a@example.com commit --allow-empty -m Empty"),
            moved,
            "");

    assertThat(commit.succeeded().err()).contains("is gone", "cairn init --name");
  }

  private interface Trial {
    void run() throws Exception;
  }

  private static void whileInstalled(String host, String scope, Trial trial) throws Exception {
    Map<String, String> before = desk.snapshot();
    desk.run("install " + host + " --scope " + scope).succeeded();
    try {
      Map<String, String> installed = desk.snapshot();
      trial.run();
      desk.run("install " + host + " --scope " + scope).succeeded();
      assertThat(desk.snapshot()).as("after a second install").isEqualTo(installed);
      installed.forEach(
          (path, text) -> {
            if (path.startsWith("web shop")) {
              assertThat(text).as(path).doesNotContain("my bin");
            }
          });
    } finally {
      desk.run("uninstall " + host + " --scope " + scope).succeeded();
    }
    assertThat(desk.snapshot()).isEqualTo(before);
  }

  private static void addOtherSettings(String file) {
    String text =
        switch (file.substring(file.lastIndexOf('.') + 1)) {
          case "json", "jsonc" ->
              "{\r\n\t// mine\r\n\t\"mcpServers\": {\"db\": {\"command\": \"db\"}},\r\n\t\"hooks\": {\"Stop\": [{\"command\": \"say\"}]}, /* é */\r\n}";
          case "toml" -> "model = 'x' # mine\n\n[mcp_servers.db]\ncommand = \"db\"\n";
          case "yml" -> "# mine\n- insert:\n    - id: db\n";
          case "md", "mdc" -> "# Rules\n\nUse tabs.";
          default -> "";
        };
    desk.write(text.isEmpty() ? file + ".disabled" : file, text);
  }

  private static List<String> serverCommand(String file) throws IOException {
    JsonNode root = parse(file);
    JsonNode entry =
        root.isArray() ? root.at("/0/insert/0/config") : root.at("/" + section(file) + "/cairn");
    List<String> command = new ArrayList<>(List.of("env"));
    for (JsonNode words : List.of(entry.path("command"), entry.path("args"))) {
      for (JsonNode word : words.isString() ? List.of(words) : words) {
        command.add(word.asString().replace("${workspaceFolder}", desk.project.toString()));
      }
    }
    assertThat(command).contains("mcp");
    return command;
  }

  private static String section(String file) {
    if (file.endsWith(".toml")) {
      return "mcp_servers";
    } else if (file.contains("opencode")) {
      return "mcp";
    }
    return file.contains("zed/") ? "context_servers" : "mcpServers";
  }

  private static String startSession(String host, String file) throws IOException {
    String project = JSON.writeValueAsString(desk.project.toString());
    if (host.equals("cline")) {
      return desk.start(
              List.of(desk.file(file).toString()),
              desk.home,
              "{\"hookName\":\"TaskStart\",\"workspaceRoots\":[" + project + "]}")
          .succeeded()
          .out();
    }
    String event = host.equals("cursor") ? "sessionStart" : "SessionStart";
    JsonNode item = parse(file).at((host.equals("windsurf") ? "/" : "/hooks/") + event + "/0");
    String command =
        item.at(List.of("cursor", "vscode").contains(host) ? "/command" : "/hooks/0/command")
            .asString();
    return reply(
        List.of("sh", "-c", command),
        desk.home,
        "{\"hook_event_name\":\"" + event + "\",\"cwd\":" + project + "}");
  }

  private static String reply(List<String> command, Path folder, String stdin) {
    return REPLIES.computeIfAbsent(
        command, unused -> desk.start(command, folder, stdin).succeeded().out());
  }

  private static JsonNode parse(String file) throws IOException {
    String text = desk.read(file);
    if (file.endsWith(".yml")) {
      return JSON.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(text));
    }
    return file.endsWith(".toml") ? TomlMapper.shared().readTree(text) : JSON.readTree(text);
  }

  private static Map<String, String> hooksOnly(Map<String, String> files) {
    files.keySet().removeIf(path -> !path.contains(".git/hooks"));
    return files;
  }
}
