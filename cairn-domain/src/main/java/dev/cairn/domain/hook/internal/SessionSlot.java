package dev.cairn.domain.hook.internal;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The place in the cache that holds a session, which other hooks stay out of until it is closed.
 * Sessions share a fixed number of slots, and each keeps its latest few, so the cache cannot grow.
 */
public final class SessionSlot implements AutoCloseable {
  private static final int SLOTS = 32;
  private static final int SESSIONS_EACH = 8;

  private final Cache cache;
  private final String name;
  private final Cache.Turn turn;
  private final long key;
  private final Map<Long, Session> sessions = new LinkedHashMap<>();
  private final Session session;

  /** A session without an id cannot be told from another, so nothing is kept of it. */
  public SessionSlot(Cache cache, String sessionId) {
    this.cache = sessionId.isEmpty() ? Cache.NONE : cache;
    key = Ids.hash(sessionId);
    name = "sessions-" + Math.floorMod(key, SLOTS);
    turn = this.cache.takeTurn(name);
    this.cache.read(name).map(SessionCodec.BY_KEY::decode).ifPresent(sessions::putAll);
    session = Objects.requireNonNullElse(sessions.remove(key), new Session());
  }

  public Session session() {
    return session;
  }

  public void save() {
    if (!session.isChanged()) {
      return;
    }
    if (sessions.size() >= SESSIONS_EACH) {
      sessions.remove(sessions.keySet().iterator().next());
    }
    sessions.put(key, session);
    cache.write(name, SessionCodec.BY_KEY.encode(sessions));
  }

  @Override
  public void close() {
    turn.close();
  }
}
