package dev.cairn.cli.agent;

import dev.cairn.cli.agent.edit.Calls;
import dev.cairn.cli.agent.edit.ConfigFile;
import dev.cairn.cli.agent.edit.Receipts;
import dev.cairn.cli.agent.host.Host;
import dev.cairn.cli.agent.host.Hosts;
import dev.cairn.cli.agent.host.InstallScope;
import dev.cairn.cli.agent.host.Machine;
import dev.cairn.cli.agent.host.Site;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.files.WriteLock;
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
final class AgentSetup {

  private final Machine machine;
  private final Optional<ProjectPlace> project;

  AgentSetup(Machine machine, Optional<ProjectPlace> project) {
    this.machine = machine;
    this.project = project;
  }

  SetupReport install(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    List<Site> sites = sites(names, scope);
    SetupRun setup = run(dryRun, run -> sites.forEach(run::install));
    List<Message> notes = new ArrayList<>();
    sites.forEach(site -> notes.addAll(site.host().adviceAt(site)));
    if (machine.find(Calls.ON_PATH).isEmpty()) {
      notes.add(
          Message.of(
              "`cairn` is not on PATH, where instructions and project files look for it. Add Cairn's bin folder."));
    }
    return setup.report(notes);
  }

  SetupReport uninstall(List<String> names, Optional<InstallScope> scope, boolean dryRun) {
    List<Site> sites = sites(names, scope);
    List<String> leaving = sites.stream().map(site -> site.host().name()).toList();
    Map<Boolean, List<Site>> named =
        new Survey(machine, project)
            .sites().stream()
                .collect(Collectors.partitioningBy(site -> leaving.contains(site.host().name())));
    List<Site> staying = named.getOrDefault(false, List.of());
    SetupRun setup = run(dryRun, run -> sites.forEach(site -> run.uninstall(site, staying)));
    return setup.report(
        dryRun ? List.of() : leftElsewhere(named.getOrDefault(true, List.of()), chosen(scope)));
  }

  private List<Message> leftElsewhere(List<Site> sites, InstallScope done) {
    Survey survey = new Survey(machine, project);
    return sites.stream()
        .filter(site -> site.scope() != done && survey.extent(site) != HostState.Extent.ABSENT)
        .map(
            site ->
                Message.of(
                    "{0} is still installed with --scope {1}.",
                    site.host().name(), site.scope().spelling()))
        .toList();
  }

  /** A home store leaves nothing in the project, and so does its set-up. */
  private InstallScope chosen(Optional<InstallScope> scope) {
    boolean repoStore = project.filter(place -> place.store() == StoreKind.REPO).isPresent();
    return scope.orElse(repoStore ? InstallScope.PROJECT : InstallScope.USER);
  }

  private List<Site> sites(List<String> names, Optional<InstallScope> scope) {
    Map<String, Site> sites = new LinkedHashMap<>();
    for (String name : names) {
      Host host = Hosts.named(name);
      if (!host.scopes().contains(chosen(scope))) {
        throw CairnException.refused(
            Message.of(
                "{0} has no {1} scope. Use --scope {2}.",
                host.name(), chosen(scope).spelling(), host.scopes().get(0).spelling()));
      }
      sites.put(host.name(), new Site(host, chosen(scope), machine, project));
    }
    return List.copyOf(sites.values());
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
