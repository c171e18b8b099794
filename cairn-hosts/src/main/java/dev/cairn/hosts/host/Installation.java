package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A host in one scope on one machine: where its files are, and how they must start Cairn. */
public record Installation(
    Host host, InstallScope scope, Machine machine, Optional<ProjectPlace> project) {

  public List<Addition> additions() {
    return host.profile().additions(this);
  }

  /** The project's root, or the host's own folder. */
  public Path base() {
    return inProject() ? projectRoot() : host.profile().folder(machine);
  }

  /** The same installation, as another copy of Cairn would write it. */
  public Installation startedBy(String program) {
    Machine other =
        new Machine(
            machine.home(), machine.environment(), machine.os(), Optional.of(Path.of(program)));
    return new Installation(host, scope, other, project);
  }

  boolean inProject() {
    return scope == InstallScope.PROJECT;
  }

  Path file(String path) {
    return base().resolve(path);
  }

  /** A path from the project's root, or in the user scope one from the host's own folder. */
  Path file(String inProject, String forUser) {
    return file(inProject() ? inProject : forUser);
  }

  /**
   * The additions, and the instructions for a host that reads only the first of these files that
   * exists: a new one would hide the rest.
   */
  List<Addition> withInstructionsInFirstOf(List<String> names, Addition... others) {
    List<Path> present = names.stream().map(this::file).filter(Files::isRegularFile).toList();
    List<Path> files = present.isEmpty() ? List.of(file("AGENTS.md")) : present;
    Message hidden = Message.of("The host reads {0} instead.", files.get(0).getFileName());
    List<Addition> all = new ArrayList<>(List.of(others));
    files.forEach(
        file -> all.add(Addition.instructions(file).unless(!file.equals(files.get(0)), hidden)));
    return all;
  }

  Path projectRoot() {
    Message none = Message.of("This needs a project. Run `cairn init` in it first.");
    return project
        .orElseThrow(() -> new CairnException(CairnException.Code.NO_PROJECT, none))
        .folder();
  }

  /**
   * A committed file holds no personal path; a host started from the desktop has no useful PATH.
   */
  String program() {
    return inProject() ? CairnCommands.ON_PATH : launcher();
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

  /** The usual entry of a server. */
  Tree server(String... options) {
    List<String> words = serverWords(options);
    return new Tree().put("command", words.get(0)).put("args", words.subList(1, words.size()));
  }

  Tree typedServer(String... options) {
    return new Tree().put("type", "stdio").keep(server(options).toMap());
  }

  /** The shell line that answers an event. */
  String hookCommand() {
    String arguments = host == Host.CLAUDE ? " hook" : " hook --agent " + host.spelling();
    boolean powerShell =
        host.profile() instanceof HookDialect dialect && dialect.usesPowerShellOnWindows();
    if (inProject()) {
      String command = CairnCommands.ON_PATH + arguments;
      return powerShell
          ? CairnCommands.ifPresentInEitherShell(command)
          : CairnCommands.ifPresent(command);
    }
    if (isWindows()) {
      return powerShell
          ? CairnCommands.neverFailingInPowerShell(program(), arguments)
          : quoteForWindows(program()) + arguments;
    }
    return CairnCommands.neverFailing(DisplayText.shellWord(program()) + arguments);
  }

  boolean isWindows() {
    return machine.os() == Machine.Os.WINDOWS;
  }

  /** Forward slashes and double quotes mean the same to cmd and to Git Bash. */
  private static String quoteForWindows(String program) {
    String path = program.replace('\\', '/');
    return DisplayText.shellWord(path).equals(path) ? path : '"' + path + '"';
  }
}
