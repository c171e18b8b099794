package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.JsonServer;
import dev.cairn.hosts.edit.TomlServer;
import dev.cairn.hosts.edit.YamlServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The ways in which hosts list an MCP server. */
final class ServerEntries {

  private static final String SECTION = "mcpServers";

  private ServerEntries() {}

  static AdditionTemplate standard(String file) {
    return installation ->
        json(installation.file(file), SECTION, start(new Tree(), installation.serverWords()));
  }

  static AdditionTemplate typed(String file, String... options) {
    return installation -> typed(installation.file(file), installation.serverWords(options));
  }

  static List<Addition> claudeUser(Installation installation) {
    return typed(SettingsFolders.claudeState(installation.machine()), installation.serverWords());
  }

  /** The desktop app starts servers in no particular folder, and with few variables. */
  static List<Addition> claudeDesktop(Installation installation) {
    List<String> words =
        installation
            .project()
            .map(project -> installation.serverWords("-C", project.folder().toString()))
            .orElseGet(installation::serverWords);
    Tree variables = new Tree();
    List.of("CAIRN_HOME", "JAVA_HOME")
        .forEach(name -> variables.putIfAny(name, installation.machine().variable(name)));
    Tree entry = start(new Tree(), words).putIfAny("env", variables);
    return json(installation.file("claude_desktop_config.json"), SECTION, entry);
  }

  /** Without a time-out of its own, Cline allows three seconds for a start. */
  static List<Addition> cline(Installation installation) {
    Tree entry = start(new Tree(), installation.serverWords()).put("timeout", 60);
    return json(SettingsFolders.clineServers(installation), SECTION, entry);
  }

  static AdditionTemplate zed(String file) {
    return installation ->
        json(
            installation.file(file),
            "context_servers",
            start(new Tree(), installation.serverWords()));
  }

  static List<Addition> openCode(Installation installation) {
    Path commented = installation.file("opencode.jsonc");
    Tree entry =
        new Tree()
            .put("type", "local")
            .put("command", installation.serverWords())
            .put("enabled", true);
    return json(
        Files.exists(commented) ? commented : installation.file("opencode.json"), "mcp", entry);
  }

  /** Codex passes a server only the variables that are listed. */
  static AdditionTemplate codex(String file) {
    return installation -> {
      Tree entry =
          start(new Tree(), installation.serverWords())
              .put("env_vars", List.of("CAIRN_HOME", "JAVA_HOME"));
      return addition(installation.file(file), new TomlServer(entry.toMap()));
    };
  }

  static List<Addition> deepSeek(Installation installation) {
    return addition(
        installation.file("cordis.patch.yml"), new YamlServer(installation.serverWords()));
  }

  private static List<Addition> typed(Path file, List<String> words) {
    return json(file, SECTION, start(new Tree().put("type", "stdio"), words));
  }

  private static Tree start(Tree entry, List<String> words) {
    return entry.put("command", words.get(0)).put("args", words.subList(1, words.size()));
  }

  private static List<Addition> json(Path file, String section, Tree entry) {
    return addition(file, new JsonServer(section, entry.toMap()));
  }

  private static List<Addition> addition(Path file, Edit edit) {
    return List.of(new Addition(Addition.Kind.SERVER, file, edit));
  }
}
