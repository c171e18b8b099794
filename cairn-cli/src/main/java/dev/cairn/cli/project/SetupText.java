package dev.cairn.cli.project;

import dev.cairn.cli.agent.InstallText;
import dev.cairn.cli.ask.ServedText;
import dev.cairn.cli.record.ScanText;
import dev.cairn.cli.shell.Output;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.setup.SetupReport;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.ProjectPlace;
import dev.cairn.ports.result.InitResult;
import java.util.List;
import java.util.Optional;

/** What a newcomer reads during {@code setup}: the plan, what was done, and what came of it. */
record SetupText(Output output, Machine machine, ProjectPlace place) {

  private static final int TASK_WIDTH = 300;

  void printPlan(boolean isNew, SetupReport plan) {
    if (!isNew && !plan.changesAnything()) {
      output.line(Message.of("This project is set up already."));
      return;
    }
    output.line(0, Output.Style.HEADING, Message.of("Cairn will"));
    if (isNew) {
      output.line(
          1,
          Output.Style.PLAIN,
          place.store() == StoreKind.REPO
              ? Message.of(
                  "read {0} and its Git history, and keep its memory in .cairn/", place.folder())
              : Message.of(
                  "read {0} and its Git history, and keep its memory in {1}",
                  place.folder(), machine.cairnHome()));
    }
    if (plan.changesAnything()) {
      output.line(
          1,
          Output.Style.PLAIN,
          Message.of("connect these agents (`cairn uninstall` undoes that):"));
      agents().printChanges(2, plan);
    }
  }

  void print(InitResult project, SetupReport connected) {
    InitCommand.printPlace(project, output);
    project.scan().ifPresent(new ScanText(output)::printCounts);
    output.blankLine();
    if (connected.steps().isEmpty()) {
      output.line(
          Message.of("No coding agent was found. `cairn install` lists those that Cairn knows."));
    } else {
      agents().printOutcome(connected);
    }
  }

  /** The entry that an agent is told first or, where there is none yet, the best evidence. */
  void printWhatItKnows(ProjectMemory memory) {
    ContextReply known = memory.context(ContextRequest.of(""));
    List<ServedEntry> entries = known.entries();
    List<Reading.Item> unread =
        memory.toLearn(Material.REPOSITORY, Reading.DEFAULT_BUDGET).passages();
    ServedText served = new ServedText(output);
    Message title = Message.of("One thing that it knows");
    List<List<?>> steps = InitCommand.nextSteps(place.store(), !unread.isEmpty());
    if (!entries.isEmpty()) {
      served.section(title, entries.subList(0, 1));
    } else if (!unread.isEmpty()) {
      String task = DisplayText.excerpt(unread.get(0).text(), TASK_WIDTH);
      served.evidence(
          title,
          memory.context(ContextRequest.of(task)).evidence().stream()
              .limit(1)
              .map(quotation -> quotation.withRank(1))
              .toList());
    } else {
      steps.add(
          0,
          List.of(
              "cairn decide \"…\" --why \"…\"", Message.of("give it a first thing to remember")));
    }
    output.section(Message.of("Next"), steps);
    output.warn(known.warnings());
  }

  private InstallText agents() {
    return new InstallText(output, machine, Optional.of(place));
  }
}
