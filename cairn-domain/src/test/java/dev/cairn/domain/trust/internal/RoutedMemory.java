package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustPolicy;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Saves each verdict of the router, so that the next proposal meets what the last one left. */
final class RoutedMemory {
  static final Instant START = Instant.parse("2026-03-14T09:30:00Z");

  final Map<String, Entry> entries = new LinkedHashMap<>();
  final Map<String, StagedEntry> staged = new LinkedHashMap<>();
  final List<Signal> pool = new ArrayList<>();
  final Set<String> served = new HashSet<>();
  TrustPolicy policy = TrustPolicy.DEFAULT;
  private int signals;

  static Report.Builder rejection(String subject) {
    return Report.of(SignalType.USER_REJECTION, subject);
  }

  static Report.Builder decision(String subject) {
    return Report.of(SignalType.DECISION, subject);
  }

  static Entry draft(String id, Report.Builder report) {
    return Signal.heard("sig_" + id, report.build(), START).draft(id);
  }

  /** As an agent reports it. */
  Routing report(Report.Builder report) {
    return route(Proposal.of(hear(report), "mem_" + signals, false, Optional.empty()));
  }

  Routing reportInPlaceOf(String id, Report.Builder report) {
    return route(Proposal.of(hear(report), "mem_" + signals, false, Optional.of(entry(id))));
  }

  /** As {@code cairn decide} gives it. */
  Routing command(Report.Builder report) {
    return route(Proposal.of(hear(report), "mem_" + signals, true, Optional.empty()));
  }

  Routing commandInPlaceOf(String id, Report.Builder report) {
    return route(Proposal.of(hear(report), "mem_" + signals, true, Optional.of(entry(id))));
  }

  Routing route(Proposal proposal) {
    Routing routing = router().route(proposal);
    routing.entries().forEach(entry -> entries.put(entry.id(), entry));
    routing.staged().ifPresent(item -> staged.put(item.id(), item));
    routing.signal().ifPresent(pool::add);
    return routing;
  }

  TrustRouter router() {
    return new TrustRouter(
        new PolicyRules(policy), active(), List.copyOf(staged.values()), pool, served::contains);
  }

  Signal hear(Report.Builder report) {
    signals++;
    return Signal.heard("sig_" + signals, report.build(), START.plusSeconds(signals));
  }

  void confirm(String id) {
    entries.put(id, Lifecycle.confirmed(entry(id), START));
  }

  void deleteInReview(String id) {
    staged.put(id, staged.get(id).with(StagedEntry.Review.REJECTED));
  }

  Entry entry(String id) {
    return entries.get(id);
  }

  List<Entry> active() {
    return entries.values().stream().filter(Entry::isActive).toList();
  }

  List<StagedEntry> pending() {
    return staged.values().stream().filter(StagedEntry::isPending).toList();
  }

  static boolean writes(Routing routing) {
    return routing.held().isPresent() || routing.signal().isPresent();
  }
}
