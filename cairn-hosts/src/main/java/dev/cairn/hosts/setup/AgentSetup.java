package dev.cairn.hosts.setup;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trail.TrailNotice;
import dev.cairn.files.WriteLock;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.HookDialect;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.host.InstallScope;
import dev.cairn.hosts.host.Installation;
import dev.cairn.hosts.host.Machine;
import dev.cairn.ports.ProjectPlace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Installs Cairn into the hosts of one machine, and uninstalls it. */
public record AgentSetup(Machine machine, Optional<ProjectPlace> project) {

  public SetupReport install(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    return install(installations(names, scope), dryRun);
  }

  /**
   * Installs the named hosts or, with no name, the agents on this machine. One that has Cairn
   * already keeps its scope, so that its hooks do not run twice.
   */
  public SetupReport connect(List<String> names, boolean dryRun) {
    HostSurvey survey = new HostSurvey(machine, project);
    List<Host> hosts =
        names.isEmpty()
            ? Stream.of(Host.values()).filter(Host::isAgent).filter(survey::finds).toList()
            : names.stream().map(Host::named).distinct().toList();
    Comparator<Installation> best =
        Comparator.comparing(survey::extent).thenComparing(at -> at.scope() == usualScope());
    return install(
        hosts.stream().map(host -> Collections.max(survey.installations(host), best)).toList(),
        dryRun);
  }

  private SetupReport install(List<Installation> installations, boolean dryRun) {
    SetupRun setup = run(dryRun, run -> installations.forEach(run::install));
    List<Message> notes = new ArrayList<>();
    installations.forEach(at -> notes.addAll(at.host().profile().advice(at)));
    if (installations.stream().anyMatch(at -> at.host().profile() instanceof HookDialect)) {
      notes.add(TrailNotice.TEXT);
    }
    if (machine.find(CairnCommands.ON_PATH).isEmpty()) {
      notes.add(
          Message.of(
              "`cairn` is not on PATH, where instructions and project files look for it. Add Cairn's bin folder."));
    }
    return setup.report(notes);
  }

  public SetupReport uninstall(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    List<Installation> installations = installations(names, scope);
    List<Host> leaving = installations.stream().map(Installation::host).toList();
    HostSurvey survey = new HostSurvey(machine, project);
    List<Installation> staying =
        survey.installations().stream().filter(at -> !leaving.contains(at.host())).toList();
    SetupRun setup = run(dryRun, run -> installations.forEach(at -> run.uninstall(at, staying)));
    List<Message> notes = new ArrayList<>();
    for (Installation at : survey.installations()) {
      boolean elsewhere = leaving.contains(at.host()) && !installations.contains(at);
      if (!dryRun && elsewhere && survey.extent(at) != HostState.Extent.ABSENT) {
        notes.add(
            Message.of(
                "{0} is still installed with --scope {1}.",
                at.host().spelling(), at.scope().spelling()));
      }
    }
    return setup.report(notes);
  }

  /** A home store leaves nothing in the project, and so does its set-up. */
  private InstallScope usualScope() {
    boolean repoStore = project.filter(place -> place.store() == StoreKind.REPO).isPresent();
    return repoStore ? InstallScope.PROJECT : InstallScope.USER;
  }

  private List<Installation> installations(List<String> names, Optional<InstallScope> asked) {
    InstallScope scope = asked.orElse(usualScope());
    Set<Installation> installations = new LinkedHashSet<>();
    for (String name : names) {
      Host host = Host.named(name);
      if (!host.profile().scopes().contains(scope)) {
        throw CairnException.refused(
            Message.of(
                "{0} has no {1} scope. Use --scope {2}.",
                host.spelling(), scope.spelling(), host.profile().scopes().get(0).spelling()));
      }
      installations.add(new Installation(host, scope, machine, project));
    }
    return List.copyOf(installations);
  }

  private SetupRun run(boolean dryRun, Consumer<SetupRun> work) {
    try {
      WriteLock lock = WriteLock.acquire(lockFile(), WriteLock.PATIENCE);
      try (lock) {
        Receipts receipts = Receipts.read(machine.cairnHome().resolve("agents.json"));
        SetupRun setup = new SetupRun(receipts, dryRun);
        work.accept(setup);
        if (!dryRun) {
          setup.save(roots());
          receipts.save();
        }
        return setup;
      }
    } catch (IOException e) {
      throw new CairnException(CairnException.Code.STORAGE, SetupRun.refusal(e), e);
    }
  }

  private Set<Path> roots() throws IOException {
    Set<Path> roots = new HashSet<>(Set.of(ConfigFile.realPath(machine.home())));
    if (project.isPresent()) {
      roots.add(ConfigFile.realPath(project.get().folder()));
    }
    return roots;
  }

  /** A lock file is never deleted, so it is kept where an uninstall need not leave it clean. */
  private static Path lockFile() {
    String user = Integer.toHexString(System.getProperty("user.name").hashCode());
    return Path.of(System.getProperty("java.io.tmpdir"), "cairn-agents-" + user + ".lock");
  }
}
