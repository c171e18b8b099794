package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Retells a context reply as a plan, within the same budget. */
final class Planner {
  private static final int LONGEST_TASK = 120;
  private static final int MOST_DIRECTIONS = 3;

  private final Knowledge knowledge;
  private final ContextReply context;
  private final Matches matches;
  private final ReplyConflicts conflicts;

  Planner(Knowledge knowledge, ContextReply context, Matches matches) {
    this.knowledge = knowledge;
    this.context = context;
    this.matches = matches;
    Set<String> served = new HashSet<>(Lists.map(context.entries(), ServedEntry::id));
    conflicts =
        new ReplyConflicts(Lists.filter(knowledge.entries(), entry -> served.contains(entry.id())));
  }

  PlanReply plan(ContextRequest request, ReplyMeter meter) {
    Set<String> global =
        new HashSet<>(Lists.map(Lists.filter(knowledge.entries(), Entry::isGlobal), Entry::id));
    List<ServedEntry> constraints =
        Lists.filter(
            context.entries(),
            entry -> entry.isMatch() || global.contains(entry.id()) || entry.revisit().isPresent());
    String task = Text.excerpt(request.task(), LONGEST_TASK);
    List<ServedPassage> evidence = new ArrayList<>(context.evidence());
    PlanReply plan = reply(task, constraints, evidence);
    while (meter.count(plan) > request.budget() && constraints.size() + evidence.size() > 0) {
      if (evidence.size() > 1 || constraints.isEmpty()) {
        evidence.remove(evidence.size() - 1);
      } else {
        constraints.remove(leastUseful(constraints, global));
      }
      plan = reply(task, constraints, evidence);
    }
    return plan;
  }

  /** The last guess that holds only for this task, or else the last entry. */
  private static int leastUseful(List<ServedEntry> constraints, Set<String> global) {
    for (int i = constraints.size() - 1; i > 0; i--) {
      ServedEntry entry = constraints.get(i);
      if (!entry.strong() && !global.contains(entry.id()) && entry.revisit().isEmpty()) {
        return i;
      }
    }
    return constraints.size() - 1;
  }

  private PlanReply reply(
      String task, List<ServedEntry> constraints, List<ServedPassage> evidence) {
    int omitted = knowledge.entries().size();
    List<Message> warnings = new ArrayList<>();
    for (ServedEntry entry : constraints) {
      omitted -= matches.inactiveIds().contains(entry.id()) ? 0 : 1;
      addWarnings(entry, warnings);
    }
    warnings.addAll(context.warnings());
    return new PlanReply(
        task, stageGuidance(), constraints, direction(constraints), warnings, omitted, evidence);
  }

  private static void addWarnings(ServedEntry entry, List<Message> warnings) {
    boolean leading = entry.strong() || entry.rank() == 1;
    if (leading && entry.effect() == Effect.AVOID_SUGGESTION) {
      warnings.add(Message.of("Rejected before: {0}", entry.subject()));
    }
    if (entry.revisit().isPresent()) {
      warnings.add(Message.of("Time to revisit {0}: {1}", entry.subject(), entry.revisit().get()));
    }
    if (entry.stale().isPresent()) {
      warnings.add(Message.of("{0} may be out of date: {1}", entry.subject(), entry.stale().get()));
    }
  }

  private Message stageGuidance() {
    Stage stage = context.stage();
    Message guidance =
        Message.of(
            "Stage {0} ({1}): {2}",
            stage.phase().spelling(), stage.standing().spelling(), context.guidance().get(0));
    for (Message stored : context.guidance().subList(1, context.guidance().size())) {
      guidance = Message.of("{0} {1}", guidance, stored);
    }
    return guidance;
  }

  /** Guesses point the way only when no decision is a sure match. */
  private Message direction(List<ServedEntry> constraints) {
    List<String> chosen = new ArrayList<>();
    boolean sure = false;
    for (ServedEntry entry : constraints) {
      boolean points =
          entry.isMatch()
              && entry.section() == Section.DECISIONS
              && entry.effect() == Effect.PREFER_APPROACH;
      if (points && (entry.strong() || !sure) && chosen.size() < MOST_DIRECTIONS) {
        if (conflicts.involve(entry.id())) {
          return Message.of("Past decisions conflict; ask the user which holds.");
        }
        chosen.add(entry.subject());
        sure |= entry.strong();
      }
    }
    return chosen.isEmpty()
        ? Message.of("No past decision points a way.")
        : Message.of("Keep to: {0}", String.join("; ", chosen));
  }
}
