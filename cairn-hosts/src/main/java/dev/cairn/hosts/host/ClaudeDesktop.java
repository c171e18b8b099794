package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Claude Desktop. */
final class ClaudeDesktop implements HostProfile {
  @Override
  public Path folder(Machine machine) {
    return switch (machine.os()) {
      case LINUX -> machine.xdgConfig().resolve("Claude");
      case MAC -> machine.home().resolve("Library/Application Support/Claude");
      case WINDOWS -> packaged(machine).orElse(machine.appSettings().resolve("Claude"));
    };
  }

  /** The app starts servers in no particular folder, and with few variables. */
  @Override
  public List<Addition> additions(Installation at) {
    Tree entry =
        at.project().map(place -> at.server("-C", place.folder().toString())).orElseGet(at::server);
    Tree variables = new Tree();
    List.of("CAIRN_HOME", "JAVA_HOME")
        .forEach(name -> variables.putIfAny(name, at.machine().variable(name)));
    return List.of(
        Addition.server(at.file("claude_desktop_config.json"), entry.putIfAny("env", variables)));
  }

  @Override
  public List<InstallScope> scopes() {
    return List.of(InstallScope.USER);
  }

  @Override
  public List<Message> advice(Installation at) {
    return List.of(
        Message.of(
            "Restart Claude Desktop. It serves the project that it was last installed from, unless a tool call names another."));
  }

  /** An MSIX install reads a private copy of the roaming folder. */
  private static Optional<Path> packaged(Machine machine) {
    Path local = machine.folder("LOCALAPPDATA", "AppData/Local");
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
