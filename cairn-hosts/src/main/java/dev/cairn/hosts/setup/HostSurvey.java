package dev.cairn.hosts.setup;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.Addition;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.host.InstallScope;
import dev.cairn.hosts.host.Installation;
import dev.cairn.hosts.host.Machine;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what the hosts of one machine have of Cairn. It changes nothing. */
public final class HostSurvey {

  private final Machine machine;
  private final Optional<ProjectPlace> project;
  private final PendingFiles files = new PendingFiles(Receipts.none());
  private final Map<String, Boolean> tried = new HashMap<>();

  public HostSurvey(Machine machine, Optional<ProjectPlace> project) {
    this.machine = machine;
    this.project = project;
  }

  /** What {@code doctor} says of the hosts, each with its remedy. */
  public List<Message> findings() {
    Map<Path, Message> outdated = new LinkedHashMap<>();
    for (Installation at : installations()) {
      outdatedFile(at)
          .ifPresent(
              file ->
                  outdated.putIfAbsent(
                      file,
                      Message.of(
                          "{0} is out of date, so the agent misses some of what Cairn can tell it. Run `cairn install {1} --scope {2}`.",
                          file, at.host().spelling(), at.scope().spelling())));
    }
    return Stream.concat(brokenCommands().stream(), outdated.values().stream()).toList();
  }

  /** Which copy of Cairn the files start makes no difference. */
  private Optional<Path> outdatedFile(Installation at) {
    if (extent(at) == HostState.Extent.ABSENT) {
      return Optional.empty();
    }
    Optional<String> program =
        PendingFiles.neededAdditions(at).stream()
            .filter(it -> it.kind() == Addition.Kind.HOOKS)
            .flatMap(it -> files.programs(it).stream())
            .findFirst();
    List<Addition> additions = PendingFiles.neededAdditions(program.map(at::startedBy).orElse(at));
    boolean lacksOnlyHooks =
        additions.stream().allMatch(it -> it.kind() == Addition.Kind.HOOKS || files.hold(it));
    return additions.stream()
        .filter(it -> it.kind() != Addition.Kind.SERVER)
        .filter(it -> files.holdOutdated(it) || (lacksOnlyHooks && !files.hold(it)))
        .map(Addition::file)
        .findFirst();
  }

  private List<Message> brokenCommands() {
    Map<List<Object>, Message> findings = new LinkedHashMap<>();
    for (Installation at : installations()) {
      for (Addition addition : PendingFiles.additionsIfAny(at)) {
        for (String program : files.programs(addition)) {
          if (!starts(program, at.scope())) {
            findings.putIfAbsent(List.of(addition.file(), program), broken(at, addition, program));
          }
        }
      }
    }
    return List.copyOf(findings.values());
  }

  public List<HostState> states() {
    return Stream.of(Host.values()).map(this::state).toList();
  }

  /** Every host in each of its scopes. */
  List<Installation> installations() {
    return Stream.of(Host.values()).flatMap(host -> installations(host).stream()).toList();
  }

  HostState.Extent extent(Installation at) {
    List<Addition> additions = PendingFiles.neededAdditions(at);
    long held = additions.stream().filter(files::hold).count();
    if (held == additions.size() && held > 0) {
      return HostState.Extent.INSTALLED;
    }
    boolean started =
        additions.stream().anyMatch(addition -> files.hold(addition) && !isShared(at, addition));
    return started ? HostState.Extent.PARTIAL : HostState.Extent.ABSENT;
  }

  /** A project's files come from other people, so a program that they name is never run. */
  private boolean starts(String program, InstallScope scope) {
    Optional<Path> file = machine.find(program);
    if (file.isEmpty() || scope == InstallScope.PROJECT || file.equals(machine.launcher())) {
      return file.isPresent();
    }
    return tried.computeIfAbsent(program, unused -> machine.run(program, "--version").isPresent());
  }

  /** An addition that another host has too is no sign that this one was installed. */
  private boolean isShared(Installation at, Addition addition) {
    return installations().stream()
        .filter(other -> other.host() != at.host())
        .flatMap(other -> PendingFiles.additionsIfAny(other).stream())
        .anyMatch(addition::overlaps);
  }

  private HostState state(Host host) {
    Map<InstallScope, HostState.Extent> extents = new EnumMap<>(InstallScope.class);
    installations(host).forEach(at -> extents.put(at.scope(), extent(at)));
    return new HostState(host.spelling(), finds(host), extents);
  }

  boolean finds(Host host) {
    String program = host.profile().editorCommand().orElse(host.spelling());
    return Files.exists(host.profile().folder(machine)) || machine.find(program).isPresent();
  }

  List<Installation> installations(Host host) {
    return host.profile().scopes().stream()
        .map(scope -> new Installation(host, scope, machine, project))
        .toList();
  }

  private static Message broken(Installation at, Addition addition, String program) {
    if (program.equals(CairnCommands.ON_PATH)) {
      return Message.of(
          "{0} runs `cairn`, which is not on PATH. Add Cairn's bin folder to PATH.",
          addition.file());
    }
    return Message.of(
        "{0} runs {1}, which no longer starts. Run `cairn install {2} --scope {3}`.",
        addition.file(), program, at.host().spelling(), at.scope().spelling());
  }
}
