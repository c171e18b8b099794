package dev.cairn.testkit;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A memory store without files. Its lists are in the order of their ids. */
public final class InMemoryMemoryStore implements MemoryStore {
  private static final long PATIENCE_SECONDS = 10;

  private final Semaphore writing = new Semaphore(1, true);
  private final Map<String, Entry> entries = new TreeMap<>();
  private final Map<String, StagedEntry> staged = new TreeMap<>();
  private final Map<String, Signal> signals = new TreeMap<>();
  private final Map<String, SessionRecord> sessions = new TreeMap<>();

  private Optional<Config> config = Optional.empty();
  private Optional<Stage> stage = Optional.empty();
  private volatile Map<String, String> views = Map.of();
  private @Nullable Memory current;

  /** A store that holds these entries and nothing else. */
  public static InMemoryMemoryStore of(Entry... entries) {
    InMemoryMemoryStore store = new InMemoryMemoryStore();
    try (Writer writer = store.lock()) {
      writer.saveAll(List.of(entries));
    }
    return store;
  }

  @Override
  public synchronized Memory read() {
    if (current == null) {
      current =
          new Memory(
              UUID.randomUUID().toString(),
              config,
              stage,
              List.copyOf(entries.values()),
              List.copyOf(staged.values()),
              List.copyOf(signals.values()),
              List.copyOf(sessions.values()),
              List.of());
    }
    return current;
  }

  @Override
  public Writer lock() {
    try {
      if (writing.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        return new Locked();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new CairnException(
        CairnException.Code.BUSY, Message.verbatim("Another writer has not been closed."));
  }

  @Override
  public Optional<String> view(String name) {
    return Optional.ofNullable(views.get(name));
  }

  @Override
  public void saveViews(Map<String, String> newViews) {
    views = Map.copyOf(newViews);
  }

  private final class Locked implements Writer {
    private boolean open = true;

    @Override
    public Memory read() {
      return InMemoryMemoryStore.this.read();
    }

    @Override
    public void save(Entry entry) {
      write(() -> entries.put(entry.id(), entry));
    }

    @Override
    public void save(StagedEntry item) {
      write(() -> staged.put(item.id(), item));
    }

    @Override
    public void save(Signal signal) {
      write(() -> signals.put(signal.id(), signal));
    }

    @Override
    public void save(SessionRecord session) {
      write(() -> sessions.put(session.id(), session));
    }

    @Override
    public void save(Config newConfig) {
      write(() -> config = Optional.of(newConfig));
    }

    @Override
    public void save(Stage newStage) {
      write(() -> stage = Optional.of(newStage));
    }

    @Override
    public boolean deleteEntry(String id) {
      write(() -> entries.remove(id));
      return true;
    }

    @Override
    public void close() {
      if (open) {
        open = false;
        writing.release();
      }
    }

    private void write(Runnable change) {
      if (!open) {
        throw new IllegalStateException("The writer is closed");
      }
      synchronized (InMemoryMemoryStore.this) {
        change.run();
        current = null;
      }
    }
  }
}
