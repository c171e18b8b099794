package dev.cairn.runtime;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.Optional;

/** An embedder's cache, which may outlive this build or serve another store: neither is read. */
record MarkedCache(Cache cache, String prefix, String owner) implements Cache {
  @Override
  public Optional<ByteBuffer> read(String name) {
    return cache
        .read(prefix + name)
        .filter(bytes -> bytes.remaining() >= Long.BYTES && bytes.getLong() == mark())
        .map(ByteBuffer::slice);
  }

  @Override
  public void write(String name, ByteBuffer content) {
    ByteBuffer marked = ByteBuffer.allocate(Long.BYTES + content.remaining());
    cache.write(prefix + name, marked.putLong(mark()).put(content.duplicate()).flip());
  }

  @Override
  public Turn takeTurn(String name) {
    return cache.takeTurn(prefix + name);
  }

  private long mark() {
    return Ids.hash(Build.DIGEST + owner);
  }
}
