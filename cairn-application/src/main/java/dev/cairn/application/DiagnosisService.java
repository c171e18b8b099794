package dev.cairn.application;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.aging.StaleDomain;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.handoff.internal.HandoffSnapshot;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.hook.internal.HookRules;
import dev.cairn.domain.knowledge.internal.Checkup;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Repairs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.view.internal.Views;
import dev.cairn.ports.result.DoctorReport;
import dev.cairn.ports.result.StatusReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The state of a project's memory, and what is wrong with it. */
final class DiagnosisService {

  private final Workbench bench;
  private final Briefing briefing;

  DiagnosisService(Workbench bench) {
    this.bench = bench;
    this.briefing = bench.briefing();
  }

  StatusReport status() {
    Inventory inventory = bench.ledger().read();
    Knowledge knowledge = bench.serve(inventory);
    return new StatusReport(
        knowledge.project(),
        bench.project().site().storeLocation(),
        inventory.stored().size(),
        inventory.pending().size(),
        inventory.memory().signals().size(),
        briefing.staleDomains(inventory).stream().map(StaleDomain::domain).toList(),
        Conflict.among(inventory.active()),
        inventory.learned().flatMap(MinedLessons::tip),
        inventory.stage(),
        Flag.among(inventory.active(), knowledge.aging().revisit()),
        Flag.among(inventory.active(), knowledge.aging().stale()),
        Stream.concat(
                Briefing.damage(inventory).stream(), briefing.gapsInHistory(inventory).stream())
            .toList());
  }

  DoctorReport doctor(boolean fix) {
    List<Message> fixed = fix ? repair() : List.of();
    Inventory inventory = bench.ledger().read();
    Aging aging = bench.serve(inventory).aging();
    Checkup checkup = new Checkup(inventory);
    DoctorReport.ViewSize view = viewSize();
    List<Conflict> conflicts = Conflict.among(inventory.active());
    List<StaleDomain> staleDomains = briefing.staleDomains(inventory);

    List<Message> issues = new ArrayList<>(fileFindings(inventory));
    viewFinding(view).ifPresent(issues::add);
    conflicts.forEach(
        conflict ->
            issues.add(
                Message.of(
                    "{0}: {1}. Settle it in `cairn review`.",
                    conflict.entry().id(), conflict.reason())));
    issues.addAll(checkup.findings());
    issues.addAll(checkup.findings(aging, staleDomains));
    issues.addAll(Checkup.findings(HandoffSnapshot.whole(bench.project().handoff())));
    issues.addAll(bench.project().site().warnings());
    issues.addAll(bench.project().site().findings());
    return new DoctorReport(
        issues,
        view,
        checkup.orphans().stream().map(Entry::id).toList(),
        staleDomains,
        conflicts,
        inventory.pending().size(),
        checkup.withTodos().size(),
        inventory.memory().config().isPresent(),
        fixed);
  }

  private List<Message> fileFindings(Inventory inventory) {
    Memory memory = inventory.memory();
    List<Message> findings =
        new ArrayList<>(memory.damage().stream().map(Damage::describe).toList());
    if (memory.config().isEmpty()) {
      findings.add(
          Message.of(
              "The config is missing or unreadable, so defaults apply. `cairn init` writes a missing one."));
    }
    findings.addAll(new PolicyRules(memory.policy()).problems());
    memory.config().ifPresent(config -> findings.addAll(HookRules.problems(config.hooksOff())));
    findings.addAll(briefing.gapsInHistory(inventory));
    return findings;
  }

  private List<Message> repair() {
    Optional<String> before = bench.views().output();
    bench.lessons().catchUpIfReadable();
    List<Message> fixed =
        new ArrayList<>(
            bench
                .ledger()
                .update(
                    (inventory, batch) -> {
                      Repairs repairs = Repairs.of(inventory, bench.toolkit().now());
                      repairs.entries().forEach(batch::save);
                      return repairs.done();
                    }));
    bench.views().refresh(briefing.knowledge(bench.ledger().read()));
    if (!bench.views().output().equals(before)) {
      fixed.add(Message.of("Rebuilt the views."));
    }
    return fixed;
  }

  private DoctorReport.ViewSize viewSize() {
    Optional<String> output = bench.views().output();
    int count = output.map(bench.toolkit().tokens()::count).orElse(0);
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
