package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Other programs' files come back byte for byte, however they were written. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class SettingsFilesTest {
  private static Desk desk;

  @BeforeAll
  static void setUpDesk(@TempDir Path folder) {
    desk = new Desk(folder, "home");
  }

  static Stream<Arguments> files() {
    return Stream.of(
            each(
                "gemini",
                "~/.gemini/settings.json",
                "",
                "\n",
                "{}",
                "{ }\n",
                "// only a remark",
                "{\n  // a remark\n}\n",
                "{\"a\":1}",
                "{\"a\": 1, // why\n}",
                "\uFEFF{\r\n    \"theme\": \"暗色 😀\"\r\n}\r\n",
                "{\"mcpServers\": {}, \"hooks\": {\"SessionStart\": []}}",
                "{\n  \"mcpServers\": {\n  }\n}",
                "{\n  \"url\": \"http://a/*b\", \"n\": 1.10 // last\n}",
                "{\"hooks\":{\"BeforeAgent\":[{\"hooks\":[{\"command\":\"cairn hook; say hi\"}]}]}}"),
            each(
                "codex",
                "~/.codex/config.toml",
                "",
                "a = 1",
                "a = 1\r\n\r\n\r\n",
                "\uFEFF# 说明\n[mcp_servers]\n",
                "text = '''\n[mcp_servers.cairn]\n'''\n",
                "[mcp_servers.db.env]\nA = \"1\"\n# the end"),
            each(
                "aider",
                "~/.aider.conf.yml",
                "",
                "# nothing yet",
                "read:\n",
                "read: []\n",
                "read: [a.md, b.md] # mine\n",
                "read: 'a.md'\nmodel: x",
                "read:\r\n- a.md # 😀\r\n",
                "---\nmodel: x\n"),
            each(
                "dsh",
                "~/.dsh/cordis.patch.yml",
                "",
                "[]\n",
                "# mine\r- insert:\r    - id: db\r",
                "- insert:\n    - id: db\n      config: !!js process.env.DB\n"),
            each(
                "zed",
                "~/.config/zed/AGENTS.md",
                "",
                "Use tabs.",
                "Use tabs.\r\n\r\n",
                "# Rules\r\rUse tabs.\r",
                "```\n<!-- cairn:begin -->\n```\n"))
        .flatMap(cases -> cases);
  }

  @ParameterizedTest
  @MethodSource("files")
  void uninstallGivesBackTheBytes(String host, String file, String text) throws IOException {
    desk.write(file, text);
    Map<String, String> before = desk.snapshot();

    desk.run("install " + host).succeeded();
    String installed = desk.read(file);
    desk.run("install " + host).succeeded();
    assertThat(desk.read(file)).isEqualTo(installed).isNotEqualTo(text);
    desk.run("uninstall " + host).succeeded();

    assertThat(desk.snapshot()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x-UTF-16LE-BOM", "GBK"})
  void keepsAFilesEncoding(String encoding) throws IOException {
    byte[] bytes = "{\"theme\": \"暗色\"}".getBytes(encoding);
    Path file = Desk.write(desk.file("~/.gemini/settings.json"), bytes);

    desk.run("install gemini").succeeded();
    assertThat(Files.readString(file, Charset.forName(encoding))).contains("暗色", "mcpServers");
    desk.run("uninstall gemini").succeeded();

    assertThat(file).hasBinaryContent(bytes);
  }

  static Stream<Arguments> damagedFiles() {
    return Stream.of(
            each(
                "cursor",
                "~/.cursor/mcp.json",
                "{\"a\": ",
                "[]",
                "{} {}",
                "{\"mcpServers\": []}",
                "{\"mcpServers\": {\"cairn\": {\"command\": \"other\"}}}"),
            each(
                "codex",
                "~/.codex/config.toml",
                "a = ",
                "mcp_servers = { db = { command = 'db' } }\n"),
            each("aider", "~/.aider.conf.yml", "read: [a\n", "read: {a: b}\n", "- ".repeat(5000)),
            each("zed", "~/.config/zed/AGENTS.md", "<!-- cairn:begin -->\n", "```\nopen"))
        .flatMap(cases -> cases);
  }

  @ParameterizedTest
  @MethodSource("damagedFiles")
  void leavesAloneAndNamesAFileThatItCannotEdit(String host, String file, String text)
      throws IOException {
    Path path = desk.write(file, text);

    Sandbox.Run run = desk.run("install " + host);
    desk.run("uninstall " + host);

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains(path + " was left as it is");
    assertThat(desk.read(file)).isEqualTo(text);
    Files.delete(path);
  }

  @Test
  void keepsWhatTheUserAddedAfterTheInstall() throws IOException {
    String file = "~/.config/devin/mcp_config.json";
    desk.run("install windsurf").succeeded();
    desk.write(file, desk.read(file).replace("\"cairn\": {", "\"db\": {},\n    \"cairn\": {"));

    desk.run("uninstall windsurf").succeeded();

    assertThat(desk.read(file)).isEqualTo("{\n  \"mcpServers\": {\n    \"db\": {}\n  }\n}\n");
  }

  @Test
  void installingAgainKeepsTheUsersOptionsAndVariables() throws IOException {
    String json = "~/.gemini/settings.json";
    String toml = "~/.codex/config.toml";
    desk.write(
        json,
"""
{"mcpServers": {"cairn": {"command": "/old/cairn", "args": ["mcp", "-C", "web"]}},
 "hooks": {"AfterAgent": [{"hooks": [{"command": "A='1 2' /old/cairn hook -C web"}]}]}}
""");
    desk.write(toml, "[mcp_servers.cairn]\ncommand = '/old/cairn'\nargs = ['mcp', '-C', 'web']\n");

    desk.run("install gemini codex").succeeded();

    assertThat(desk.read(json))
        .contains("[\"mcp\", \"-C\", \"web\"]")
        .containsPattern("A='1 2' '.*/cairn' hook --agent gemini -C web")
        .doesNotContain("/old/");
    assertThat(desk.read(toml)).contains("['mcp', '-C', 'web']").doesNotContain("/old/");
    desk.run("uninstall gemini codex").succeeded();
    assertThat(desk.file(json)).doesNotExist();
  }

  @Test
  void copilotsHookPassesOnceCairnIsGone() throws IOException {
    desk.run("install copilot").succeeded();
    String command =
        JsonMapper.shared()
            .readTree(desk.read("~/.copilot/hooks/cairn.json"))
            .at("/hooks/PreToolUse/0/command")
            .asString();
    desk.run("uninstall copilot").succeeded();

    desk.start(List.of("sh", "-c", command.replace("/cairn'", "/gone'")), desk.home, "{}")
        .succeeded();
  }

  @ParameterizedTest
  @CsvSource({"AGENTS.md, 32 KiB", "AGENTS.override.md, in place of AGENTS.md"})
  void saysWhenCodexWouldNotReadTheInstructions(String file, String note) throws IOException {
    assertThat(desk.run("install codex --scope project --dry-run").out()).doesNotContain(note);
    Path path = desk.write(file, "Keep modules small.\n".repeat(2000));

    assertThat(desk.run("install codex --scope project").succeeded().out()).contains(note);
    desk.run("uninstall codex --scope project").succeeded();
    Files.delete(path);
  }

  @Test
  void writesThroughALinkAndKeepsTheMode() throws IOException {
    Path real = desk.write("~/dotfiles/claude.json", "{}\n");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(desk.file("~/.claude.json"), real);

    desk.run("install claude").succeeded();

    assertThat(link).isSymbolicLink().content().contains("mcpServers");
    assertThat(Files.getPosixFilePermissions(real)).hasSize(2);
  }

  private static Stream<Arguments> each(String host, String file, String... texts) {
    return Stream.of(texts).map(text -> arguments(host, file, text));
  }
}
