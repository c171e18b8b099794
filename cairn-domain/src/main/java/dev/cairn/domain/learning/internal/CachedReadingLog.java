package dev.cairn.domain.learning.internal;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import java.util.HashSet;
import java.util.Set;

/** For a project that keeps nothing in Cairn's home. */
public record CachedReadingLog(Cache cache) implements ReadingLog {
  private static final String NAME = "read";

  @Override
  public Set<String> read() {
    return new HashSet<>(new CachedNotes(cache).read(NAME).lines().toList());
  }

  @Override
  public void add(Set<String> ids) {
    Cache.Turn turn = cache.takeTurn(NAME);
    try (turn) {
      Set<String> all = read();
      all.addAll(ids);
      new CachedNotes(cache).write(NAME, String.join("\n", all));
    }
  }
}
