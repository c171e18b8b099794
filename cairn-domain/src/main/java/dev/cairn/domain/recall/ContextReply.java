package dev.cairn.domain.recall;

import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/**
 * What an agent should know before a task, within a budget of tokens.
 *
 * @param guidance the advice for the stage
 * @param entries the matches by rank, then the entries that are served without matching
 * @param otherNoGo rejected subjects for which there was no more room than a name
 * @param omitted how many active entries are not among {@code entries}
 * @param evidence what the repository says of the task, by rank
 */
public record ContextReply(
    String project,
    Stage stage,
    List<Message> guidance,
    List<DomainCount> relevantDomains,
    List<ServedEntry> entries,
    List<String> otherNoGo,
    List<Message> warnings,
    int omitted,
    List<ServedPassage> evidence)
    implements JsonForm {
  public ContextReply {
    guidance = List.copyOf(guidance);
    relevantDomains = List.copyOf(relevantDomains);
    entries = List.copyOf(entries);
    otherNoGo = List.copyOf(otherNoGo);
    warnings = List.copyOf(warnings);
    evidence = List.copyOf(evidence);
  }

  /** A reply without evidence. */
  public ContextReply(
      String project,
      Stage stage,
      List<Message> guidance,
      List<DomainCount> relevantDomains,
      List<ServedEntry> entries,
      List<String> otherNoGo,
      List<Message> warnings,
      int omitted) {
    this(
        project,
        stage,
        guidance,
        relevantDomains,
        entries,
        otherNoGo,
        warnings,
        omitted,
        List.of());
  }

  /** The entries of one list, in the order of {@link #entries}. */
  public List<ServedEntry> in(Section section) {
    return Lists.filter(entries, entry -> entry.section() == section);
  }

  @Override
  public Tree json() {
    Tree stageJson =
        new Tree()
            .put("phase", stage.phase())
            .put("confidence", Math.round(stage.confidence() * 100) / 100.0)
            .put("status", stage.standing())
            .put("guidance", guidance);
    return new Tree()
        .put("project", project)
        .put("stage", stageJson)
        .put("no_go", in(Section.NO_GO))
        .putIfAny("decisions", in(Section.DECISIONS))
        .putIfAny("pitfalls", in(Section.PITFALLS))
        .put("active_debt", in(Section.ACTIVE_DEBT))
        .putIfAny("candidates", in(Section.CANDIDATES))
        .putIfAny("evidence", evidence)
        .putIfAny("other_no_go", otherNoGo)
        .put("relevant_domains", relevantDomains)
        .put("warnings", warnings)
        .put("omitted", omitted);
  }
}
