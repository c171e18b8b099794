package dev.cairn.application;

import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import java.util.function.Supplier;

/**
 * One project's driven ports. Those behind a supplier load heavy libraries, so they are made only
 * when they are needed.
 */
public record ProjectPorts(
    ProjectLocation site,
    MemoryStore memory,
    HandoffStore handoff,
    Checkout checkout,
    Supplier<History> history,
    Supplier<Changes> changes,
    Supplier<DecisionRecords> decisionRecords,
    Cache cache) {}
