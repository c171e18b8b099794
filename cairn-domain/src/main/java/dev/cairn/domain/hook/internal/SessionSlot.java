package dev.cairn.domain.hook.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The place in the cache that holds a session, which other hooks stay out of until it is closed.
 * Sessions share a fixed number of shelves, and each keeps its latest few, so the cache cannot
 * grow.
 */
public final class SessionSlot implements AutoCloseable {
  private static final int SHELVES = 32;
  private static final int SESSIONS_EACH = 8;

  private final Cache cache;
  private final String name;
  private final Cache.Turn turn;
  private final long key;
  private final Map<Long, Session> others = new LinkedHashMap<>();
  private final Session session;

  /** A session without an id cannot be told from another, so nothing is kept of it. */
  public SessionSlot(Cache cache, String sessionId) {
    this.cache = sessionId.isEmpty() ? Cache.NONE : cache;
    key = Ids.hash(sessionId);
    name = "sessions-" + Math.floorMod(key, SHELVES);
    turn = this.cache.takeTurn(name);
    Optional<ByteBuffer> stored = this.cache.read(name);
    if (stored.isPresent()) {
      BytesIn in = new BytesIn(stored.get());
      for (int left = in.count(); left > 0; left--) {
        others.put(in.bits(), new Session(in));
      }
    }
    session = Objects.requireNonNullElse(others.remove(key), new Session());
  }

  public Session session() {
    return session;
  }

  public void save() {
    if (!session.isChanged()) {
      return;
    }
    if (others.size() >= SESSIONS_EACH) {
      others.remove(others.keySet().iterator().next());
    }
    BytesOut out = new BytesOut().count(others.size() + 1);
    for (Map.Entry<Long, Session> other : others.entrySet()) {
      other.getValue().write(out.bits(other.getKey()));
    }
    session.write(out.bits(key));
    cache.write(name, out.toBuffer());
  }

  @Override
  public void close() {
    turn.close();
  }
}
