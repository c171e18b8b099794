package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.ProjectList;
import dev.cairn.ports.result.StatusReport;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** {@code cairn status}. */
public final class StatusCommand implements Command {
  private final Parameter all;

  public StatusCommand(Syntax syntax) {
    all = syntax.flag("--all", Message.of("List every registered project"));
    syntax.example("cairn status");
    syntax.example("cairn status --all");
  }

  @Override
  public int run(Invocation call) {
    boolean outside =
        call.namedFolder().isEmpty() && call.projects().locate(call.folder()).isEmpty();
    return all.isSet() || outside
        ? call.print(call.projects().list(), (list, output) -> print(list, outside, output))
        : call.print(call.memory().status(), StatusCommand::print);
  }

  private static void print(StatusReport report, Output output) {
    output.line(0, Output.Style.HEADING, report.project());
    Labels labels = new Labels(output);
    labels.add(Message.of("memory"), report.location());
    labels.add(Message.of("entries"), Integer.toString(report.memoryCount()));
    if (report.inheritedCount() > 0) {
      labels.add(Message.of("from layers"), Integer.toString(report.inheritedCount()));
    }
    labels.add(Message.of("for review"), Integer.toString(report.stagedCount()));
    labels.add(Message.of("signals"), Integer.toString(report.signalsCount()));
    labels.add(Message.of("conflicts"), Integer.toString(report.conflicts().size()));
    labels.add(Message.of("stale entries"), Integer.toString(report.stale().size()));
    labels.add(Message.of("stale domains"), report.staleDomains());
    labels.add(
        Message.of("stage"),
        report.stage().phase().spelling() + " (" + report.stage().standing().spelling() + ")");
    labels.add(Message.of("history read to"), report.lastScan().orElse(""));
    labels.print(1);
    List<List<?>> rows = new ArrayList<>();
    for (var due : report.revisit()) {
      rows.add(
          List.of(due.entry().id(), DisplayText.excerpt(due.entry().subject(), 50), due.why()));
    }
    output.section(Message.of("Due for a second thought"), rows);
    output.warn(report.warnings());
  }

  private static void print(ProjectList list, boolean outside, Output output) {
    output.table(0, list.projects().stream().map(StatusCommand::row).toList());
    if (list.projects().isEmpty()) {
      output.line(Message.of("No project is registered."));
    }
    if (outside) {
      output.remark(Message.of("This folder is in no project. `cairn init` makes it one."));
    }
    output.warn(list.warnings());
  }

  private static List<?> row(ProjectList.Row row) {
    Registration project = row.registration();
    String handoff =
        row.lastHandoff()
            .map(time -> LocalDate.ofInstant(time, ZoneId.systemDefault()).toString())
            .orElse("-");
    Object gone =
        row.exists()
            ? ""
            : Message.of("gone; in its new folder, run `cairn init --name {0}`", project.slug());
    return List.of(
        project.slug(), project.name(), project.store().spelling(), handoff, project.path(), gone);
  }
}
