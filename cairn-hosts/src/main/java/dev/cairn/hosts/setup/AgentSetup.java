package dev.cairn.hosts.setup;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.files.WriteLock;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.Host;
import dev.cairn.hosts.host.Hosts;
import dev.cairn.hosts.host.InstallScope;
import dev.cairn.hosts.host.Installation;
import dev.cairn.hosts.host.Machine;
import dev.cairn.ports.ProjectPlace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Installs Cairn into the hosts of one machine, and uninstalls it. */
public final class AgentSetup {

  private final Machine machine;
  private final Optional<ProjectPlace> project;

  public AgentSetup(Machine machine, Optional<ProjectPlace> project) {
    this.machine = machine;
    this.project = project;
  }

  public SetupReport install(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    List<Installation> installations = installations(names, scope);
    SetupRun setup = run(dryRun, run -> installations.forEach(run::install));
    List<Message> notes = new ArrayList<>();
    installations.forEach(installation -> notes.addAll(installation.host().adviceAt(installation)));
    if (machine.find(CairnCommands.ON_PATH).isEmpty()) {
      notes.add(
          Message.of(
              "`cairn` is not on PATH, where instructions and project files look for it. Add Cairn's bin folder."));
    }
    return setup.report(notes);
  }

  public SetupReport uninstall(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    List<Installation> installations = installations(names, scope);
    List<String> leaving =
        installations.stream().map(installation -> installation.host().name()).toList();
    Map<Boolean, List<Installation>> named =
        new HostSurvey(machine, project)
            .installations().stream()
                .collect(
                    Collectors.partitioningBy(
                        installation -> leaving.contains(installation.host().name())));
    List<Installation> staying = named.getOrDefault(false, List.of());
    SetupRun setup =
        run(
            dryRun,
            run -> installations.forEach(installation -> run.uninstall(installation, staying)));
    return setup.report(
        dryRun ? List.of() : leftElsewhere(named.getOrDefault(true, List.of()), chosen(scope)));
  }

  private List<Message> leftElsewhere(List<Installation> installations, InstallScope done) {
    HostSurvey survey = new HostSurvey(machine, project);
    return installations.stream()
        .filter(
            installation ->
                installation.scope() != done
                    && survey.extent(installation) != HostState.Extent.ABSENT)
        .map(
            installation ->
                Message.of(
                    "{0} is still installed with --scope {1}.",
                    installation.host().name(), installation.scope().spelling()))
        .toList();
  }

  /** A home store leaves nothing in the project, and so does its set-up. */
  private InstallScope chosen(Optional<InstallScope> scope) {
    boolean repoStore = project.filter(place -> place.store() == StoreKind.REPO).isPresent();
    return scope.orElse(repoStore ? InstallScope.PROJECT : InstallScope.USER);
  }

  private List<Installation> installations(List<String> names, Optional<InstallScope> scope) {
    Map<String, Installation> installations = new LinkedHashMap<>();
    for (String name : names) {
      Host host = Hosts.named(name);
      if (!host.scopes().contains(chosen(scope))) {
        throw CairnException.refused(
            Message.of(
                "{0} has no {1} scope. Use --scope {2}.",
                host.name(), chosen(scope).spelling(), host.scopes().get(0).spelling()));
      }
      installations.put(host.name(), new Installation(host, chosen(scope), machine, project));
    }
    return List.copyOf(installations.values());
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
