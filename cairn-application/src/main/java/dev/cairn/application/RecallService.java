package dev.cairn.application;

import dev.cairn.domain.evidence.internal.CheckedEvidence;
import dev.cairn.domain.evidence.internal.EvidenceFeed;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.recall.PlanReply;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.HandoffLine;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.recall.internal.Recall;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.passage.PrivatePassage;
import dev.cairn.domain.trail.internal.rule.RuleRemarks;
import dev.cairn.ports.result.FindResult;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Serves what bears on a task, and searches. */
record RecallService(
    Recall recall,
    MemoryTransactions memory,
    KnowledgeBase knowledgeBase,
    EvidenceFeed evidence,
    SessionLessons sessions,
    ProjectLocation location,
    HandoffStore handoffStore,
    RememberedIds served) {
  ContextReply context(ContextRequest given) {
    ContextReply reply = unnoted(admitted(given));
    noteCandidates(reply.entries());
    return reply;
  }

  ContextRequest admitted(ContextRequest given) {
    Intake intake = location.intake();
    return new ContextRequest(
        intake.question("task", given.task()), intake.askedPaths(given.files()), given.budget());
  }

  /** The reply, with no record that anybody was given it. */
  ContextReply unnoted(ContextRequest request) {
    return answer(request.task(), known -> recall.context(known, request), ContextReply::entries);
  }

  ContextReply strongMatches(Knowledge knowledge, ContextRequest request, Set<String> excludedIds) {
    ContextReply reply = recall.strongMatches(knowledge, request, excludedIds);
    noteCandidates(reply.entries());
    return reply;
  }

  List<ServedPassage> touchedBy(FileEdit edit, Inventory inventory) {
    return edit.before().isEmpty()
        ? List.of()
        : recall.touchedBy(checked(inventory), edit.path(), edit.before().get(), edit.after());
  }

  Knowledge withEvidence(Knowledge knowledge, Inventory inventory) {
    return knowledge.with(checked(inventory));
  }

  PlanReply plan(String task) {
    String asked = location.intake().required("task", task);
    PlanReply reply = answer(asked, known -> recall.plan(known, asked), PlanReply::constraints);
    noteCandidates(reply.constraints());
    return reply;
  }

  FindResult find(String given) {
    String words = location.intake().required("words", given);
    Inventory inventory = memory.read();
    HandoffSnapshot handoff = HandoffSnapshot.whole(handoffStore);
    List<HandoffLine> lines = passages(handoff, inventory.memory().sessions());
    for (PrivatePassage said : sessions.passages()) {
      lines.add(new HandoffLine(said.source().spelling(), said.day().toString(), said.text()));
    }
    List<Hit> hits =
        recall.find(
            words,
            knowledgeBase.name(inventory),
            inventory.searchable(),
            lines,
            checked(inventory));
    List<Message> warnings = new ArrayList<>(inventory.skippedFiles());
    handoff.damage().forEach(damage -> warnings.add(damage.describe()));
    return FindResult.best(hits, 0, warnings);
  }

  /** What the served entries override is known only afterwards, and must fit the same budget. */
  private <R> R answer(
      String task, Function<Knowledge, R> ask, Function<R, List<ServedEntry>> entries) {
    Inventory inventory = memory.readChecked();
    Knowledge knowledge = knowledge(task, inventory);
    R reply = ask.apply(knowledge);
    List<Message> overridden =
        inventory.overriddenBy(Lists.map(entries.apply(reply), ServedEntry::id));
    return overridden.isEmpty() ? reply : ask.apply(knowledge.warning(overridden));
  }

  private Knowledge knowledge(String task, Inventory inventory) {
    List<Message> stated = RuleRemarks.warnings(sessions.rulesAbout(task, inventory));
    return withEvidence(knowledgeBase.serve(inventory), inventory).warning(stated);
  }

  private CheckedEvidence checked(Inventory inventory) {
    return evidence.checked(
        Lists.concat(inventory.memory().entries(), inventory.unsaved().entries()));
  }

  private void noteCandidates(List<ServedEntry> entries) {
    List<String> ids = new ArrayList<>();
    for (ServedEntry entry : entries) {
      if (entry.section() == Section.CANDIDATES) {
        ids.add(entry.id());
      }
    }
    served.add(ids);
  }

  private static List<HandoffLine> passages(HandoffSnapshot handoff, List<SessionRecord> sessions) {
    List<HandoffLine> passages = new ArrayList<>();
    handoff.now().ifPresent(note -> addLines(passages, Note.Kind.NOW, note));
    handoff.state().ifPresent(note -> addLines(passages, Note.Kind.STATE, note));
    for (LogLine line : handoff.log()) {
      passages.add(
          new HandoffLine("log", line.date().map(LocalDate::toString).orElse(""), line.text()));
    }
    for (SessionRecord session : sessions) {
      String day = LocalDate.ofInstant(session.endedAt(), ZoneOffset.UTC).toString();
      session.unresolved().forEach(item -> passages.add(new HandoffLine("unresolved", day, item)));
    }
    return passages;
  }

  private static void addLines(List<HandoffLine> passages, Note.Kind kind, Note note) {
    List<String> lines = Secrets.without(note.text()).lines().toList();
    for (int at = 0; at < lines.size(); at++) {
      passages.add(new HandoffLine(kind.spelling(), Integer.toString(at + 1), lines.get(at)));
    }
  }
}
