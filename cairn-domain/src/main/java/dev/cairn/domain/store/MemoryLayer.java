package dev.cairn.domain.store;

import static java.util.Objects.requireNonNull;

/**
 * Memory that lies under a project's own, such as a team's rules. Its active entries are served and
 * checked under the id {@code NAME::ID}, unless an entry above has the same subject or contradicts
 * them. Cairn never writes it. Embedders may implement it, and prove their layer with the testkit's
 * {@code MemoryLayerContract}. It must be safe for threads.
 */
public interface MemoryLayer {
  /** A word of {@code a-z}, {@code 0-9} and {@code -}. */
  String name();

  /** What the layer holds now. Every read asks for it, so it must be cheap while that stays. */
  Memory read();

  /** A store, as a layer. */
  static MemoryLayer of(String name, MemoryStore store) {
    record StoreLayer(String name, MemoryStore store) implements MemoryLayer {
      @Override
      public Memory read() {
        return store.read();
      }
    }
    return new StoreLayer(requireNonNull(name, "name"), requireNonNull(store, "store"));
  }
}
