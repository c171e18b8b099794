package dev.cairn.runtime;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trail.Transcripts;
import java.util.List;
import java.util.Optional;

/** The adapters that an embedder brings, in place of Cairn's own or beside them. */
record Overrides(
    Optional<MemoryStore> memory,
    Optional<HandoffStore> handoff,
    Optional<History> history,
    Optional<Cache> cache,
    Optional<Ranker> ranker,
    Transcripts transcripts,
    List<MemoryLayer> layers,
    List<LessonSource> sources) {}
