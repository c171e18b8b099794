package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.store.Cache;
import org.jspecify.annotations.Nullable;

/** One index, kept in memory and in the cache. It is safe for threads. */
final class CachedIndex {
  private final Cache cache;
  private final String name;
  private @Nullable TermIndex index;

  CachedIndex(Cache cache, String name) {
    this.cache = cache;
    this.name = name;
  }

  /** The index as it was last left, by any process. */
  synchronized TermIndex last(String revision, int size) {
    TermIndex current = index;
    if (current == null || !current.isOf(revision, size)) {
      current =
          cache
              .read(name)
              .map(TermIndexCodec::read)
              .orElse(current == null ? TermIndex.EMPTY : current);
    }
    index = current;
    return current;
  }

  synchronized TermIndex keep(TermIndex updated) {
    cache.write(name, TermIndexCodec.write(updated));
    index = updated;
    return updated;
  }
}
