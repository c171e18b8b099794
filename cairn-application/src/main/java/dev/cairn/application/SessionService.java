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
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.LongSupplier;

/** Ends sessions. */
record SessionService(
    MemoryTransactions memory,
    HandoffStore handoff,
    ProjectLocation location,
    TrailService trails,
    RememberedIds written,
    Clock clock,
    LongSupplier entropy) {
  /** How far back a session reaches when no record precedes it. */
  private static final Duration FIRST_SESSION = Duration.ofHours(24);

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
    trails.sessionEnded(summary.unresolved(), memory.read());
    return result;
  }

  private SessionRecord sessionRecord(SessionSummary summary, Memory stored, int promoted) {
    Optional<Instant> previous = stored.lastSession().map(SessionRecord::endedAt);
    Instant now = clock.instant();
    Set<String> own = Set.copyOf(written.all());
    Instant earliest = previous.isPresent() ? Instant.MIN : now.minus(FIRST_SESSION);
    BiPredicate<String, Instant> added = (id, at) -> own.contains(id) && at.isAfter(earliest);
    int pooled = Lists.filter(stored.signals(), it -> added.test(it.id(), it.capturedAt())).size();
    int staged =
        promoted + Lists.filter(stored.pending(), it -> added.test(it.id(), it.createdAt())).size();
    int kept = Lists.filter(stored.entries(), it -> added.test(it.id(), it.createdAt())).size();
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
