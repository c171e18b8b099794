package dev.cairn.domain.store.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.store.Cache;

/** Small facts about earlier runs, kept in the cache. Losing one only costs some work. */
public record CachedNotes(Cache cache) {

  public String read(String name) {
    return cache.read(name).map(bytes -> UTF_8.decode(bytes).toString()).orElse("");
  }

  public void write(String name, String value) {
    cache.write(name, UTF_8.encode(value));
  }
}
