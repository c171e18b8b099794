package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A host in one scope on one machine: where its files are, and how they must start Cairn. */
public record Installation(
    Host host, InstallScope scope, Machine machine, Optional<ProjectPlace> project) {

  public List<Addition> additions() {
    return host.layouts().getOrDefault(scope, List.of()).stream()
        .flatMap(piece -> piece.additions(this).stream())
        .toList();
  }

  /** The project's root, or the host's own folder. */
  public Path base() {
    return scope == InstallScope.PROJECT ? projectRoot() : host.folder().apply(machine);
  }

  Path file(String path) {
    return path.startsWith("~/") ? machine.home().resolve(path.substring(2)) : base().resolve(path);
  }

  Path projectRoot() {
    return project
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.NO_PROJECT,
                    Message.of("This needs a project. Run `cairn init` in it first.")))
        .folder();
  }

  /**
   * A committed file holds no personal path; a host started from the desktop has no useful PATH.
   */
  String program() {
    return scope == InstallScope.PROJECT ? CairnCommands.ON_PATH : launcher();
  }

  String launcher() {
    return machine
        .launcher()
        .or(() -> machine.find(CairnCommands.ON_PATH))
        .map(Path::toString)
        .orElse(CairnCommands.ON_PATH);
  }

  /** The server's command and arguments. Windows starts a script only through its shell. */
  List<String> serverWords(String... options) {
    List<String> words = new ArrayList<>();
    if (scope == InstallScope.USER && isWindows()) {
      words.addAll(List.of("cmd", "/c"));
    }
    words.addAll(List.of(program(), "mcp"));
    words.addAll(List.of(options));
    return words;
  }

  /** The shell line that answers an event. */
  String hookCommand() {
    String arguments = host.name().equals("claude") ? " hook" : " hook --agent " + host.name();
    if (scope == InstallScope.PROJECT) {
      return CairnCommands.ifPresent(CairnCommands.ON_PATH + arguments);
    }
    return (isWindows() ? quoteForWindows(program()) : CairnCommands.quote(program())) + arguments;
  }

  boolean isWindows() {
    return machine.os() == Machine.Os.WINDOWS;
  }

  /** Forward slashes and double quotes mean the same to cmd and to Git Bash. */
  private static String quoteForWindows(String program) {
    String path = program.replace('\\', '/');
    return CairnCommands.quote(path).equals(path) ? path : '"' + path + '"';
  }
}
