package dev.cairn.cli.agent;

import dev.cairn.cli.agent.edit.Calls;
import dev.cairn.cli.agent.edit.Receipts;
import dev.cairn.cli.agent.host.Host;
import dev.cairn.cli.agent.host.Hosts;
import dev.cairn.cli.agent.host.InstallScope;
import dev.cairn.cli.agent.host.Machine;
import dev.cairn.cli.agent.host.Part;
import dev.cairn.cli.agent.host.Site;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what the hosts of one machine have of Cairn. It changes nothing. */
public final class Survey {

  private final Machine machine;
  private final Optional<ProjectPlace> project;
  private final Drafts drafts = new Drafts(Receipts.none());
  private final Map<String, Boolean> tried = new HashMap<>();

  public Survey(Machine machine, Optional<ProjectPlace> project) {
    this.machine = machine;
    this.project = project;
  }

  /** One finding, with its remedy, for each installed command that would no longer start. */
  public List<Message> brokenCommands() {
    Map<List<Object>, Message> findings = new LinkedHashMap<>();
    for (Site site : sites()) {
      for (Part part : Drafts.partsIfAny(site)) {
        for (String program : drafts.programs(part)) {
          if (!starts(program, site.scope())) {
            findings.putIfAbsent(List.of(part.file(), program), broken(site, part, program));
          }
        }
      }
    }
    return List.copyOf(findings.values());
  }

  List<HostState> states() {
    return Hosts.all().stream().map(this::state).toList();
  }

  /** Every host in each of its scopes. */
  List<Site> sites() {
    return Hosts.all().stream().flatMap(host -> sites(host).stream()).toList();
  }

  HostState.Extent extent(Site site) {
    List<Part> parts = Drafts.neededParts(site);
    long held = parts.stream().filter(drafts::hold).count();
    if (held == parts.size() && held > 0) {
      return HostState.Extent.INSTALLED;
    }
    boolean started = parts.stream().anyMatch(part -> drafts.hold(part) && !isShared(site, part));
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

  /** A part that another host has too is no sign that this one was installed. */
  private boolean isShared(Site site, Part part) {
    return sites().stream()
        .filter(other -> !other.host().name().equals(site.host().name()))
        .anyMatch(other -> Drafts.partsIfAny(other).stream().anyMatch(part::overlaps));
  }

  private HostState state(Host host) {
    Map<InstallScope, HostState.Extent> extents = new EnumMap<>(InstallScope.class);
    sites(host).forEach(site -> extents.put(site.scope(), extent(site)));
    return new HostState(host.name(), host.isOn(machine), extents);
  }

  private List<Site> sites(Host host) {
    return host.scopes().stream().map(scope -> new Site(host, scope, machine, project)).toList();
  }

  private static Message broken(Site site, Part part, String program) {
    if (program.equals(Calls.ON_PATH)) {
      return Message.of(
          "{0} runs `cairn`, which is not on PATH. Add Cairn's bin folder to PATH.", part.file());
    }
    return Message.of(
        "{0} runs {1}, which no longer starts. Run `cairn install {2} --scope {3}`.",
        part.file(), program, site.host().name(), site.scope().spelling());
  }
}
