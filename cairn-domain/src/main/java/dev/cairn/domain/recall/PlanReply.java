package dev.cairn.domain.recall;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/**
 * What the past says about a task that is still being designed.
 *
 * @param constraints the matches by rank, then the entries that hold for every task
 * @param direction what past decisions point to
 * @param omitted how many active entries are not among {@code constraints}
 * @param evidence what the repository says of the task, by rank
 */
public record PlanReply(
    String task,
    Message stageGuidance,
    List<ServedEntry> constraints,
    Message direction,
    List<Message> warnings,
    int omitted,
    List<ServedPassage> evidence)
    implements JsonForm {
  public PlanReply {
    constraints = List.copyOf(constraints);
    warnings = List.copyOf(warnings);
    evidence = List.copyOf(evidence);
  }

  /** A reply without evidence. */
  public PlanReply(
      String task,
      Message stageGuidance,
      List<ServedEntry> constraints,
      Message direction,
      List<Message> warnings,
      int omitted) {
    this(task, stageGuidance, constraints, direction, warnings, omitted, List.of());
  }

  /** Each constraint as one line that starts with its type in brackets. */
  public List<Message> constraintLines() {
    return Lists.map(constraints, PlanReply::line);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("task", task)
        .put("stage_guidance", stageGuidance)
        .put("historical_constraints", constraintLines())
        .putIfAny("evidence", evidence)
        .put("recommended_direction", direction)
        .put("warnings", warnings)
        .put("omitted", omitted);
  }

  private static Message line(ServedEntry entry) {
    String detail = (entry.summary() + " " + entry.instruction()).strip();
    String head = "[" + entry.type().spelling() + "] " + entry.subject();
    Message line = Message.verbatim(detail.isEmpty() ? head : head + ": " + detail);
    if (!entry.reason().isEmpty()) {
      line = Message.of("{0} | Reason: {1}", line, entry.reason());
    }
    List<String> alternatives =
        Lists.map(
            entry.rejected(),
            option ->
                option.what() + (option.reason().isEmpty() ? "" : " (" + option.reason() + ")"));
    if (!alternatives.isEmpty()) {
      line = Message.of("{0} | Rejected: {1}", line, String.join("; ", alternatives));
    }
    if (!entry.cite().isEmpty()) {
      line = Message.of("{0} | Cite: {1}", line, entry.cite());
    }
    return entry.section() == Section.CANDIDATES
        ? Message.of("{0} | Not yet reviewed: {1}", line, entry.id())
        : Message.of("{0} | Origin: {1}, {2}", line, entry.origin().spelling(), entry.id());
  }
}
