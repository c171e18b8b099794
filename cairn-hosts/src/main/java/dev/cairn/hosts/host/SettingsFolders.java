package dev.cairn.hosts.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The places of hosts' settings that take more than a name to find. */
final class SettingsFolders {

  private SettingsFolders() {}

  static Function<Machine, Path> inHome(String name) {
    return machine -> machine.home().resolve(name);
  }

  static Function<Machine, Path> inHome(String name, String unlessVariable) {
    return machine -> machine.folder(unlessVariable, machine.home().resolve(name));
  }

  /** Unlike Claude Code's other files, this one is beside its folder unless that was moved. */
  static Path claudeState(Machine machine) {
    return machine.folder("CLAUDE_CONFIG_DIR", machine.home()).resolve(".claude.json");
  }

  static Path claudeDesktop(Machine machine) {
    return switch (machine.os()) {
      case LINUX -> xdg(machine).resolve("Claude");
      case MAC -> machine.home().resolve("Library/Application Support/Claude");
      case WINDOWS -> packagedClaude(machine).orElse(appData(machine).resolve("Claude"));
    };
  }

  static Path gemini(Machine machine) {
    return machine.folder("GEMINI_CLI_HOME", machine.home()).resolve(".gemini");
  }

  static Path openCode(Machine machine) {
    return xdg(machine).resolve("opencode");
  }

  /** Builds from before the rename to Devin keep their old folder. */
  static Path windsurf(Machine machine) {
    Path devin =
        (machine.os() == Machine.Os.WINDOWS ? appData(machine) : xdg(machine)).resolve("devin");
    Path earlier = machine.home().resolve(".codeium/windsurf");
    return Files.exists(earlier) && !Files.exists(devin) ? earlier : devin;
  }

  static Path clineServers(Installation installation) {
    Path data = installation.machine().folder("CLINE_DATA_DIR", installation.file("data"));
    return data.resolve("settings/cline_mcp_settings.json");
  }

  static Path zed(Machine machine) {
    return switch (machine.os()) {
      case LINUX -> xdg(machine).resolve("zed");
      case MAC -> machine.home().resolve(".config/zed");
      case WINDOWS -> appData(machine).resolve("Zed");
    };
  }

  private static Path xdg(Machine machine) {
    return machine.folder("XDG_CONFIG_HOME", machine.home().resolve(".config"));
  }

  private static Path appData(Machine machine) {
    return machine.folder("APPDATA", machine.home().resolve("AppData/Roaming"));
  }

  /** An MSIX install reads a private copy of the roaming folder. */
  private static Optional<Path> packagedClaude(Machine machine) {
    Path local = machine.folder("LOCALAPPDATA", machine.home().resolve("AppData/Local"));
    try (Stream<Path> packages = Files.list(local.resolve("Packages"))) {
      return packages
          .filter(folder -> folder.getFileName().toString().startsWith("Claude_"))
          .map(folder -> folder.resolve("LocalCache/Roaming/Claude"))
          .filter(Files::isDirectory)
          .findFirst();
    } catch (IOException noPackages) {
      return Optional.empty();
    }
  }
}
