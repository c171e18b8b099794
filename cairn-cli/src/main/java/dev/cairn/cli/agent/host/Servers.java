package dev.cairn.cli.agent.host;

import dev.cairn.cli.agent.edit.Edit;
import dev.cairn.cli.agent.edit.JsonServer;
import dev.cairn.cli.agent.edit.TomlServer;
import dev.cairn.cli.agent.edit.YamlServer;
import dev.cairn.domain.text.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The ways in which hosts list an MCP server. */
final class Servers {

  private static final String SECTION = "mcpServers";

  private Servers() {}

  static Piece standard(String file) {
    return site -> json(site.file(file), SECTION, start(new Tree(), site.serverWords()));
  }

  static Piece typed(String file, String... options) {
    return site -> typed(site.file(file), site.serverWords(options));
  }

  static List<Part> claudeUser(Site site) {
    return typed(SettingsFolders.claudeState(site.machine()), site.serverWords());
  }

  /** The desktop app starts servers in no particular folder, and with few variables. */
  static List<Part> claudeDesktop(Site site) {
    List<String> words =
        site.project()
            .map(project -> site.serverWords("-C", project.folder().toString()))
            .orElseGet(site::serverWords);
    Tree variables = new Tree();
    List.of("CAIRN_HOME", "JAVA_HOME")
        .forEach(name -> variables.putIfAny(name, site.machine().variable(name)));
    Tree entry = start(new Tree(), words).putIfAny("env", variables);
    return json(site.file("claude_desktop_config.json"), SECTION, entry);
  }

  /** Without a time-out of its own, Cline allows three seconds for a start. */
  static List<Part> cline(Site site) {
    Tree entry = start(new Tree(), site.serverWords()).put("timeout", 60);
    return json(SettingsFolders.clineServers(site), SECTION, entry);
  }

  static Piece zed(String file) {
    return site -> json(site.file(file), "context_servers", start(new Tree(), site.serverWords()));
  }

  static List<Part> openCode(Site site) {
    Path commented = site.file("opencode.jsonc");
    Tree entry =
        new Tree().put("type", "local").put("command", site.serverWords()).put("enabled", true);
    return json(Files.exists(commented) ? commented : site.file("opencode.json"), "mcp", entry);
  }

  /** Codex passes a server only the variables that are listed. */
  static Piece codex(String file) {
    return site -> {
      Tree entry =
          start(new Tree(), site.serverWords()).put("env_vars", List.of("CAIRN_HOME", "JAVA_HOME"));
      return part(site.file(file), new TomlServer(entry.toMap()));
    };
  }

  static List<Part> deepSeek(Site site) {
    return part(site.file("cordis.patch.yml"), new YamlServer(site.serverWords()));
  }

  private static List<Part> typed(Path file, List<String> words) {
    return json(file, SECTION, start(new Tree().put("type", "stdio"), words));
  }

  private static Tree start(Tree entry, List<String> words) {
    return entry.put("command", words.get(0)).put("args", words.subList(1, words.size()));
  }

  private static List<Part> json(Path file, String section, Tree entry) {
    return part(file, new JsonServer(section, entry.toMap()));
  }

  private static List<Part> part(Path file, Edit edit) {
    return List.of(new Part(Part.Kind.SERVER, file, edit));
  }
}
