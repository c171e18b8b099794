package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.check.internal.RuleReach;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.learning.internal.CitedReport;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.memory.internal.Signature;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.trust.internal.Proposal;
import dev.cairn.domain.trust.internal.Routing;
import dev.cairn.ports.result.SignalResult;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Takes reports in through the Trust Router. */
record ReportService(
    MemoryTransactions memory,
    ProjectLocation location,
    Checkout checkout,
    RememberedIds served,
    RememberedIds written,
    Clock clock,
    LongSupplier entropy) {

  /**
   * Routes the reports in order, each against what those before it left, and saves all under one
   * lock. If one is refused, none is saved.
   *
   * @param commanded whether they are recorded on their author's word
   */
  List<SignalResult> route(List<Report> reports, boolean commanded, Optional<String> supersededId) {
    return routeHeard(
        Lists.map(reports, report -> hear(report, Map.of())), commanded, supersededId);
  }

  SignalResult routeOne(Report report, boolean commanded, Optional<String> supersededId) {
    return route(List.of(report), commanded, supersededId).get(0);
  }

  /** Like {@link #route}, for what a model learned from passages. */
  List<SignalResult> routeCited(List<CitedReport> reports) {
    List<Heard> heard = Lists.map(reports, cited -> hear(cited.report(), cited.extras()));
    return routeHeard(heard, /* commanded= */ false, Optional.empty());
  }

  private List<SignalResult> routeHeard(
      List<Heard> heard, boolean commanded, Optional<String> supersededId) {
    List<SignalResult> routed =
        memory.update(
            (stored, batch) -> {
              List<SignalResult> results = new ArrayList<>();
              for (Heard one : heard) {
                Inventory inventory =
                    batch.isEmpty() ? stored : stored.with(batch.appliedTo(stored.memory()));
                Optional<Entry> replaced =
                    supersededId.flatMap(
                        old -> replaced(inventory.ownEntry(old), one.signal, inventory));
                String id = newId("mem", one.signal.report().what());
                Proposal given = Proposal.of(one.signal, id, commanded, replaced);
                Entry draft = given.draft().toBuilder().extras(one.extras).build();
                Proposal proposal = given.with(Citations.noted(draft, checkout));
                results.add(route(proposal, one.intake, inventory, batch));
              }
              batch.sign(new Signature(checkout::identity, clock.instant(), ""), stored);
              return List.copyOf(results);
            });
    written.add(
        Lists.map(
            Lists.filter(routed, result -> result.level() != TrustLevel.L0), SignalResult::id));
    return routed;
  }

  private record Heard(Signal signal, Intake intake, Map<String, ?> extras) {}

  private Heard hear(Report given, Map<String, ?> extras) {
    Intake intake = location.intake();
    Report report = intake.report(given);
    String id = newId("sig_conv", report.type().spelling());
    return new Heard(Signal.heard(id, report, clock.instant()), intake, extras);
  }

  private SignalResult route(Proposal proposal, Intake intake, Inventory inventory, Batch batch) {
    Routing routing = inventory.router(id -> served.all().contains(id)).route(proposal);
    batch.asAdditions();
    routing.entries().forEach(batch::save);
    routing.signal().ifPresent(batch::save);
    routing.staged().ifPresent(batch::save);
    List<Message> warnings = intake.warnings(inventory.skippedFiles());
    warnings.addAll(new PolicyRules(inventory.memory().policy()).problems());
    proposal.reminder().ifPresent(warnings::add);
    Entry held = routing.held().orElse(proposal.draft());
    warnings.addAll(RuleReach.gaps(held, checkout));
    if (!inventory.below().isEmpty() && !routing.entries().isEmpty()) {
      warnings.addAll(
          inventory.with(batch.appliedTo(inventory.memory())).overriddenBy(List.of(routing.id())));
    }
    return new SignalResult(
        routing.level(), routing.reason(), routing.id(), held.subject(), warnings);
  }

  /** Empty when this very decision has superseded the entry before, as on a second attempt. */
  private static Optional<Entry> replaced(Entry old, Signal signal, Inventory inventory) {
    if (old.isActive()) {
      return Optional.of(old);
    }
    Entry draft = signal.draft(signal.id());
    if (inventory.active().stream()
        .anyMatch(
            entry ->
                entry.relations().supersedes().contains(old.id())
                    && Merge.areTwins(entry, draft))) {
      return Optional.empty();
    }
    throw CairnException.refused(
        Message.of(
            "{0} is {1} already. Supersede an active entry, or none.",
            old.id(), old.status().spelling()));
  }

  private String newId(String prefix, String subject) {
    return Ids.unique(prefix, clock.instant(), subject, entropy.getAsLong());
  }
}
