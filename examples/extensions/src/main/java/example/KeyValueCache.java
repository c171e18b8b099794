package example;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.ConcurrentMap;

/** One project's share of a key-value store, for a server that has no disk of its own. */
public record KeyValueCache(ConcurrentMap<String, byte[]> values, String project) implements Cache {
  @Override
  public Optional<ByteBuffer> read(String name) {
    return Optional.ofNullable(values.get(project + "/" + name)).map(ByteBuffer::wrap);
  }

  @Override
  public void write(String name, ByteBuffer content) {
    byte[] bytes = new byte[content.remaining()];
    content.duplicate().get(bytes);
    values.put(project + "/" + name, bytes);
  }
}
