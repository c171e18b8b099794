package dev.cairn.application;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.ports.SessionSummary;
import dev.cairn.ports.result.SessionResult;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;

/** Ends sessions. */
record SessionService(
    MemoryTransactions memory,
    HandoffStore handoff,
    ProjectLocation location,
    RememberedIds written,
    Clock clock,
    LongSupplier entropy) {
  SessionResult endSession(SessionSummary given) {
    Intake intake = location.intake();
    SessionSummary summary =
        new SessionSummary(
            intake.required("summary", given.summary()),
            intake.texts("domains", given.domains()).stream().map(intake::domain).toList(),
            intake.texts("decisions", given.decisions()),
            intake.texts("unresolved", given.unresolved()));
    memory.read(); // a store that cannot be opened must fail before the log is written
    List<Message> attached = location.reclaimHandoff();
    handoff.append(LogLine.at(LocalDateTime.now(clock), summary.summary()));
    SessionResult result =
        memory.update(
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
                  Lists.concat(attached, intake.warnings(inventory.skippedFiles())));
            });
    written.clear();
    return result;
  }

  private SessionRecord sessionRecord(SessionSummary summary, Memory stored, int promoted) {
    Optional<Instant> previous = stored.lastSession().map(SessionRecord::endedAt);
    Instant now = clock.instant();
    Set<String> own = Set.copyOf(written.all());
    int pooled = Lists.filter(stored.signals(), signal -> own.contains(signal.id())).size();
    int staged = Lists.filter(stored.pending(), item -> own.contains(item.id())).size() + promoted;
    int kept = Lists.filter(stored.entries(), entry -> own.contains(entry.id())).size();
    return new SessionRecord(
        Ids.unique("sess", now, "", entropy.getAsLong()),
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
