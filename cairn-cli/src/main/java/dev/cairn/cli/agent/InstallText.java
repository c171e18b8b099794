package dev.cairn.cli.agent;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.InstallScope;
import dev.cairn.hosts.host.Installation;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.HostState;
import dev.cairn.hosts.setup.SetupReport;
import dev.cairn.hosts.setup.SetupStep;
import dev.cairn.ports.ProjectPlace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Prints the state of the hosts, and what was done to them, for a person. */
public record InstallText(Output output, Machine machine, Optional<ProjectPlace> project) {

  void print(List<HostState> states) {
    List<List<?>> rows = new ArrayList<>();
    rows.add(
        List.of(
            Message.of("Agent"), Message.of("On this machine"), "--scope project", "--scope user"));
    for (HostState state : states) {
      rows.add(
          List.of(
              state.name(),
              state.found() ? Message.of("found") : Message.of("not found"),
              extent(state, InstallScope.PROJECT),
              extent(state, InstallScope.USER)));
    }
    output.table(0, rows);
    output.blankLine();
    output.line(
        Message.of(
            "Connect one with `cairn install AGENT`, and undo that with `cairn uninstall AGENT`."));
  }

  void print(SetupReport report) {
    report.steps().stream()
        .collect(Collectors.groupingBy(InstallText::title, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (title, steps) -> {
              output.line(0, Output.Style.HEADING, title);
              output.table(1, steps.stream().map(this::row).toList());
            });
    if (!report.diff().isEmpty()) {
      output.blankLine();
      output.text(report.diff());
    }
    report.notes().forEach(output::line);
    if (report.dryRun()) {
      output.line(Message.of("This was a dry run, so nothing was changed."));
    }
    printFailures(report);
  }

  /** One line for each host that has something to change, with the files. */
  public void printChanges(int indent, SetupReport report) {
    List<List<?>> rows = new ArrayList<>();
    byHost(report)
        .forEach(
            (host, steps) -> {
              List<String> targets =
                  steps.stream()
                      .filter(SetupStep::isChange)
                      .map(step -> shortened(step.target()))
                      .distinct()
                      .toList();
              if (!targets.isEmpty()) {
                rows.add(List.of(host, String.join(", ", targets)));
              }
            });
    output.table(indent, rows);
  }

  /** The short form of a report: the files that changed, and what a person still has to do. */
  public void printOutcome(SetupReport report) {
    List<String> connected = new ArrayList<>(byHost(report).keySet());
    report.failures().forEach(step -> connected.remove(step.installation().host().spelling()));
    if (!connected.isEmpty()) {
      output.line(
          0, Output.Style.HEADING, Message.of("Connected: {0}", String.join(", ", connected)));
    }
    if (report.changesAnything()) {
      printChanges(1, report);
      report.notes().forEach(output::line);
    }
    printFailures(report);
  }

  private static Map<String, List<SetupStep>> byHost(SetupReport report) {
    return report.steps().stream()
        .collect(
            Collectors.groupingBy(
                step -> step.installation().host().spelling(),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private void printFailures(SetupReport report) {
    for (SetupStep step : report.failures()) {
      output.fail(Message.of("{0} was left as it is. {1}", step.target(), reason(step)));
    }
  }

  private static String title(SetupStep step) {
    Installation at = step.installation();
    return at.host().spelling() + " (--scope " + at.scope().spelling() + ")";
  }

  private List<?> row(SetupStep step) {
    return List.of(
        step.status().label(),
        step.kind().spelling(),
        shortened(step.target()),
        step.status() == SetupStep.Status.SKIPPED ? reason(step) : "");
  }

  private String reason(SetupStep step) {
    return step.reason().map(output::say).orElse("");
  }

  private String extent(HostState state, InstallScope scope) {
    HostState.Extent extent = state.scopes().get(scope);
    return extent == null ? "-" : output.say(extent.label());
  }

  private String shortened(String target) {
    Path path = Path.of(target);
    if (project.isPresent() && path.startsWith(project.get().folder())) {
      return project.get().folder().relativize(path).toString();
    }
    return path.startsWith(machine.home())
        ? Path.of("~").resolve(machine.home().relativize(path)).toString()
        : target;
  }
}
