package dev.cairn.application;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.hook.internal.HookRules;
import dev.cairn.domain.knowledge.internal.Checkup;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Repairs;
import dev.cairn.domain.knowledge.internal.Settlement;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.view.internal.Views;
import dev.cairn.ports.result.DoctorReport;
import dev.cairn.ports.result.StatusReport;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The state of a project's memory, and what is wrong with it. */
record DiagnosisService(
    MemoryTransactions memory,
    LessonFeeds feeds,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    HandoffStore handoff,
    Supplier<Changes> changes,
    TokenCounter tokens,
    Clock clock) {
  StatusReport status() {
    Inventory inventory = memory.read();
    Knowledge knowledge = knowledgeBase.serve(inventory);
    return new StatusReport(
        knowledge.project(),
        location.storeLocation(),
        inventory.stored().size(),
        inventory.awaitingReview().size(),
        inventory.memory().signals().size(),
        knowledgeBase.agingRules().staleDomains(inventory.active()).stream()
            .map(StaleDomain::domain)
            .toList(),
        Conflict.among(inventory.active()),
        inventory.history().flatMap(MinedLessons::tip),
        inventory.stage(),
        Flag.among(inventory.active(), knowledge.aging().revisit()),
        Flag.among(inventory.active(), knowledge.aging().stale()),
        Lists.concat(inventory.skippedFiles(), knowledgeBase.gapsInHistory(inventory)),
        inventory.inherited().size());
  }

  DoctorReport doctor(boolean fix) {
    List<Message> fixed = fix ? repair() : List.of();
    Inventory inventory = memory.read();
    Aging aging = knowledgeBase.serve(inventory).aging();
    Checkup checkup = new Checkup(inventory);
    DoctorReport.ViewSize view = viewSize();
    List<Conflict> conflicts = Conflict.among(inventory.active());
    List<StaleDomain> staleDomains = knowledgeBase.agingRules().staleDomains(inventory.active());

    List<Message> issues = new ArrayList<>(fileFindings(inventory));
    viewFinding(view).ifPresent(issues::add);
    for (Conflict conflict : conflicts) {
      issues.add(
          Message.of(
              "{0}: {1}. Settle it in `cairn review`.", conflict.entry().id(), conflict.reason()));
    }
    issues.addAll(checkup.findings());
    issues.addAll(checkup.findings(aging, staleDomains));
    issues.addAll(Checkup.findings(HandoffSnapshot.whole(handoff)));
    issues.addAll(location.warnings());
    issues.addAll(location.findings());
    issues.addAll(changes.get().obstacles());
    return new DoctorReport(
        issues,
        view,
        checkup.orphans().stream().map(Entry::id).toList(),
        staleDomains,
        conflicts,
        inventory.awaitingReview().size(),
        checkup.withTodos().size(),
        inventory.memory().config().isPresent(),
        fixed);
  }

  private List<Message> fileFindings(Inventory inventory) {
    Memory own = inventory.memory();
    List<Message> findings = Lists.map(inventory.damage(), Damage::describe);
    memory
        .slips()
        .forEach(slip -> findings.add(Message.of("{0}: {1}", slip.place(), slip.cause())));
    for (Contested conflict : memory.contested()) {
      findings.add(
          Message.of(
              "`cairn doctor --fix` settles the conflict in {0}, and loses neither side.",
              conflict.file()));
    }
    if (own.hasDamagedConfig()) {
      findings.add(Message.of("Until the config is repaired, every report waits for review."));
    } else if (own.config().isEmpty()) {

      findings.add(
          Message.of("The config is missing, so defaults apply. `cairn init` writes one."));
    }
    findings.addAll(new PolicyRules(own.policy()).problems());
    own.config().ifPresent(config -> findings.addAll(HookRules.problems(config.hooksOff())));
    findings.addAll(knowledgeBase.gapsInHistory(inventory));
    return findings;
  }

  private List<Message> repair() {
    Optional<String> before = knowledgeBase.views().output();
    feeds.catchUpIfReadable();
    List<Message> fixed = new ArrayList<>();
    for (Contested conflict : memory.contested()) {
      Settlement settlement = Settlement.of(conflict, clock.instant());
      fixed.add(
          memory.update(
              (inventory, batch) -> {
                batch.save(settlement);
                return settlement.done();
              }));
    }
    fixed.addAll(
        memory.update(
            (inventory, batch) -> {
              Repairs repairs = Repairs.of(inventory, clock.instant());
              repairs.entries().forEach(batch::save);
              return repairs.done();
            }));
    knowledgeBase.views().refresh(knowledgeBase.knowledge(memory.read()));
    if (!knowledgeBase.views().output().equals(before)) {
      fixed.add(Message.of("Rebuilt the views."));
    }
    return fixed;
  }

  private DoctorReport.ViewSize viewSize() {
    Optional<String> output = knowledgeBase.views().output();
    int count = output.map(tokens::count).orElse(0);
    DoctorReport.Verdict verdict = DoctorReport.Verdict.OK;
    if (output.isEmpty()) {
      verdict = DoctorReport.Verdict.MISSING;
    } else if (count > Views.OUTPUT_BUDGET.limit()) {
      verdict = DoctorReport.Verdict.OVER_LIMIT;
    } else if (count > Views.OUTPUT_BUDGET.target()) {
      verdict = DoctorReport.Verdict.WARNING;
    }
    return new DoctorReport.ViewSize(count, verdict);
  }

  private static Optional<Message> viewFinding(DoctorReport.ViewSize view) {
    return switch (view.status()) {
      case OK -> Optional.empty();
      case MISSING ->
          Optional.of(Message.of("views/output.md is missing. `cairn doctor --fix` rebuilds it."));
      case WARNING ->
          Optional.of(
              Message.of(
                  "views/output.md has {0} tokens, over its target. Archive global entries that no longer hold.",
                  view.count()));
      case OVER_LIMIT ->
          Optional.of(
              Message.of(
                  "views/output.md has {0} tokens, over its limit. `cairn doctor --fix` rebuilds it.",
                  view.count()));
    };
  }
}
