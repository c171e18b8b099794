package dev.cairn.runtime;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A cache that lasts as long as the object that uses it. */
final class HeapCache implements Cache {
  private final Map<String, byte[]> contents = new ConcurrentHashMap<>();

  @Override
  public Optional<ByteBuffer> read(String name) {
    return Optional.ofNullable(contents.get(name)).map(bytes -> ByteBuffer.wrap(bytes.clone()));
  }

  @Override
  public void write(String name, ByteBuffer content) {
    byte[] bytes = new byte[content.remaining()];
    content.duplicate().get(bytes);
    contents.put(name, bytes);
  }
}
