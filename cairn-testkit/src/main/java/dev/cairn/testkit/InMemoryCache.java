package dev.cairn.testkit;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** A cache in a map. Share one between two objects to stand for two runs on one machine. */
public final class InMemoryCache implements Cache {
  private final Map<String, byte[]> contents = new ConcurrentHashMap<>();
  private final AtomicLong bytesWritten = new AtomicLong();

  @Override
  public Optional<ByteBuffer> read(String name) {
    return Optional.ofNullable(contents.get(name)).map(bytes -> ByteBuffer.wrap(bytes.clone()));
  }

  @Override
  public void write(String name, ByteBuffer content) {
    byte[] bytes = new byte[content.remaining()];
    content.get(content.position(), bytes);
    contents.put(name, bytes);
    bytesWritten.addAndGet(bytes.length);
  }

  /** The size of all writes so far. */
  public long bytesWritten() {
    return bytesWritten.get();
  }

  public void clear() {
    contents.clear();
  }
}
