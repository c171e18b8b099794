package dev.cairn.application;

import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.check.internal.StoreVersions;
import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.learning.internal.ReadingLog;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.domain.store.MemoryStore;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One project's driven ports. Those behind a supplier load heavy libraries, so they are made only
 * when they are needed.
 *
 * @param layers those under {@code memory}, the one that wins first
 * @param historyIsCheckedOut whether {@code history} is that of {@code checkout}
 * @param sources those beside {@code history}
 * @param ranker empty for the one that ranks by words and files
 */
public record ProjectPorts(
    ProjectLocation location,
    MemoryStore memory,
    List<MemoryLayer> layers,
    LayerShelf shelf,
    WorktreeKeep worktreeKeep,
    HandoffStore handoff,
    SessionPorts sessions,
    ReadingLog readingLog,
    Checkout checkout,
    Supplier<History> history,
    boolean historyIsCheckedOut,
    List<LessonSource> sources,
    Supplier<Changes> changes,
    StoreVersions storeVersions,
    Supplier<DecisionRecords> decisionRecords,
    Supplier<List<PassageReader>> passageReaders,
    Optional<Ranker> ranker,
    Cache cache) {}
