package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.internal.RuleReach;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.internal.PolicyRules;
import dev.cairn.domain.trust.internal.Proposal;
import dev.cairn.domain.trust.internal.Routing;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.SessionResult;
import dev.cairn.ports.result.SignalResult;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes reports in through the Trust Router, and ends sessions. */
final class ReportService {

  /** How far back a session reaches when no record precedes it. */
  private static final Duration FIRST_SESSION = Duration.ofHours(24);

  private final Workbench bench;
  private final Toolkit toolkit;

  ReportService(Workbench bench) {
    this.bench = bench;
    this.toolkit = bench.toolkit();
  }

  SignalResult signal(Report report, Optional<String> supersededId) {
    return route(
        report,
        (signal, inventory) ->
            Proposal.reported(
                signal,
                entryId(signal),
                supersededId.flatMap(id -> replaced(inventory.entry(id), signal, inventory))));
  }

  SignalResult record(Report report, Optional<String> supersededId) {
    return route(
        report,
        (signal, inventory) ->
            Proposal.commanded(
                signal,
                entryId(signal),
                supersededId.flatMap(id -> replaced(inventory.entry(id), signal, inventory))));
  }

  SessionResult endSession(SessionSummary given) {
    Intake intake = bench.intake();
    SessionSummary summary =
        new SessionSummary(
            intake.required("summary", given.summary()),
            intake.texts("domains", given.domains()).stream().map(intake::domain).toList(),
            intake.texts("decisions", given.decisions()),
            intake.texts("unresolved", given.unresolved()));
    bench.ledger().read(); // a store that cannot be opened must fail before the log is written
    List<Message> attached = bench.project().site().reclaimHandoff();
    bench
        .project()
        .handoff()
        .append(LogLine.at(LocalDateTime.now(toolkit.clock()), summary.summary()));
    return bench
        .ledger()
        .update(
            (inventory, batch) -> {
              List<StagedEntry> overdue = inventory.router(id -> false).overdue();
              overdue.forEach(batch::save);
              SessionRecord session = sessionRecord(summary, inventory.memory(), overdue.size());
              batch.save(session);
              return new SessionResult(
                  session.id(),
                  inventory.memory().signals().size(),
                  session.routed().getOrDefault(TrustLevel.L2, 0),
                  session.routed().getOrDefault(TrustLevel.L3, 0),
                  true,
                  Stream.concat(attached.stream(), Workbench.warnings(intake, inventory).stream())
                      .toList());
            });
  }

  private SignalResult route(Report given, BiFunction<Signal, Inventory, Proposal> propose) {
    Intake intake = bench.intake();
    Report report = intake.report(given);
    Signal signal =
        Signal.heard(toolkit.newId("sig_conv", report.type().spelling()), report, toolkit.now());
    ServedSignals served = new ServedSignals(bench.project().cache());
    return bench
        .ledger()
        .update(
            (inventory, batch) -> {
              Proposal proposal = propose.apply(signal, inventory);
              Routing routing = inventory.router(served::contains).route(proposal);
              routing.entries().forEach(batch::save);
              routing.signal().ifPresent(batch::save);
              routing.staged().ifPresent(batch::save);
              List<Message> warnings = new ArrayList<>(Workbench.warnings(intake, inventory));
              warnings.addAll(new PolicyRules(inventory.memory().policy()).problems());
              proposal.reminder().ifPresent(warnings::add);
              Entry held = routing.held().orElse(proposal.draft());
              warnings.addAll(RuleReach.gaps(held, bench.project().checkout()));
              return new SignalResult(
                  routing.level(), routing.reason(), routing.id(), held.subject(), warnings);
            });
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

  private String entryId(Signal signal) {
    return toolkit.newId("mem", signal.report().what());
  }

  /**
   * No shared file counts signals, so the session's share is what is newer than the last record.
   */
  private SessionRecord sessionRecord(SessionSummary summary, Memory memory, int promoted) {
    Optional<Instant> previous = memory.lastSession().map(SessionRecord::endedAt);
    Instant now = toolkit.now();
    Predicate<Instant> isNew = previous.orElse(now.minus(FIRST_SESSION))::isBefore;
    Stream<Instant> written =
        memory.entries().stream()
            .filter(entry -> entry.source().kind() == Source.Kind.CONVERSATION)
            .map(Entry::createdAt);
    int pooled = (int) memory.signals().stream().map(Signal::capturedAt).filter(isNew).count();
    int staged =
        (int) memory.pending().stream().map(StagedEntry::createdAt).filter(isNew).count()
            + promoted;
    int kept = (int) written.filter(isNew).count();
    return new SessionRecord(
        toolkit.newId("sess", ""),
        previous.orElse(now),
        now,
        summary.summary(),
        pooled + staged + kept,
        Map.of(TrustLevel.L1, pooled, TrustLevel.L2, staged, TrustLevel.L3, kept),
        summary.domains(),
        summary.decisions(),
        summary.unresolved(),
        Map.of());
  }
}
