package dev.cairn.application;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Small facts about earlier runs, kept in the cache. Losing one only costs some work. */
final class CachedNotes {

  private final Cache cache;

  CachedNotes(Cache cache) {
    this.cache = cache;
  }

  String read(String name) {
    Optional<ByteBuffer> content = cache.read(name);
    if (content.isEmpty()) {
      return "";
    }
    byte[] bytes = new byte[content.get().remaining()];
    content.get().get(bytes);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  void write(String name, String value) {
    cache.write(name, ByteBuffer.wrap(value.getBytes(StandardCharsets.UTF_8)));
  }
}
