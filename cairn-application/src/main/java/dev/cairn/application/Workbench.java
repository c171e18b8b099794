package dev.cairn.application;

import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** The parts that the use cases of one project share. */
record Workbench(
    ProjectPorts project,
    Toolkit toolkit,
    Lessons lessons,
    Briefing briefing,
    ViewKeeper views,
    MemoryTransactions ledger) {

  static Workbench of(ProjectPorts project, Toolkit toolkit) {
    Lessons lessons = new Lessons(project, toolkit);
    Briefing briefing = new Briefing(project, toolkit);
    ViewKeeper views = new ViewKeeper(project, toolkit);
    return new Workbench(
        project,
        toolkit,
        lessons,
        briefing,
        views,
        new MemoryTransactions(project.memory(), lessons, briefing, views));
  }

  Intake intake() {
    return new Intake(project.site()::relative);
  }

  /** What can be served from this inventory, with the views brought up to date on the way. */
  Knowledge serve(Inventory inventory) {
    Knowledge knowledge = briefing.knowledge(inventory);
    views.refreshIfIgnoredAndStale(inventory, knowledge);
    return knowledge;
  }

  /** What a writer is told: what was redacted, and which files were skipped. */
  static List<Message> warnings(Intake intake, Inventory inventory) {
    return Stream.concat(intake.warnings().stream(), Briefing.damage(inventory).stream()).toList();
  }
}
