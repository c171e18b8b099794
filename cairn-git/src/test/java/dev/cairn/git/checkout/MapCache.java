package dev.cairn.git.checkout;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A cache in memory that counts its writes, each of which stands for work done with JGit. */
final class MapCache implements Cache {
  private final Map<String, ByteBuffer> contents = new HashMap<>();
  private int writes;

  @Override
  public Optional<ByteBuffer> read(String name) {
    return Optional.ofNullable(contents.get(name)).map(ByteBuffer::duplicate);
  }

  @Override
  public void write(String name, ByteBuffer content) {
    writes++;
    contents.put(name, content);
  }

  int writes() {
    return writes;
  }
}
