package dev.cairn.domain.store;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Keeps derived bytes between runs. Losing them costs only time, so a cache never fails: what is
 * missing or damaged reads as empty, and what cannot be written is forgotten. Embedders may
 * implement it, and prove their cache with the testkit's {@code CacheContract}. It must be safe for
 * threads.
 */
public interface Cache {

  /** A cache that keeps nothing. */
  Cache NONE =
      new Cache() {
        @Override
        public Optional<ByteBuffer> read(String name) {
          return Optional.empty();
        }

        @Override
        public void write(String name, ByteBuffer content) {}
      };

  /** Exactly the bytes that were last written under {@code name}. */
  Optional<ByteBuffer> read(String name);

  /** Replaces the bytes under {@code name}, which is a short ASCII word, with those remaining. */
  void write(String name, ByteBuffer content);

  /**
   * Keeps others who take turns away from {@code name}, so that it can be read and written back. It
   * waits only briefly, and then goes ahead regardless.
   */
  default Turn takeTurn(String name) {
    return () -> {};
  }

  /** Lasts until it is closed. */
  interface Turn extends AutoCloseable {
    @Override
    void close();
  }
}
