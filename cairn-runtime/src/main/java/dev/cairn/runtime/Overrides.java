package dev.cairn.runtime;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.history.History;
import dev.cairn.domain.store.MemoryStore;
import java.util.Optional;

/** The adapters that an embedder brings for one project. */
record Overrides(
    Optional<MemoryStore> memory, Optional<HandoffStore> handoff, Optional<History> history) {
  static final Overrides NONE = new Overrides(Optional.empty(), Optional.empty(), Optional.empty());
}
