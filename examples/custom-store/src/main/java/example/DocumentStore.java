package example;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.ConfigFormat;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.SessionFormat;
import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.format.StageFormat;
import dev.cairn.domain.format.StagedFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/** Keeps each record as a tree of plain values, as a document database would. */
public final class DocumentStore implements MemoryStore {
  private static final int PATIENCE_SECONDS = 10;

  private final Map<String, Map<String, ?>> documents = new TreeMap<>();
  private final Semaphore writing = new Semaphore(1);
  private volatile Map<String, String> views = Map.of();
  private String revision = UUID.randomUUID().toString();

  @Override
  public synchronized Memory read() {
    return new Memory(
        revision,
        Optional.ofNullable(documents.get("config")).map(ConfigFormat::read),
        Optional.ofNullable(documents.get("stage")).map(StageFormat::read),
        all("entries/", EntryFormat::read),
        all("staged/", StagedFormat::read),
        all("signals/", SignalFormat::read),
        all("sessions/", SessionFormat::read),
        List.of());
  }

  @Override
  public Writer lock() {
    try {
      if (writing.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        return new Transaction();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new CairnException(
        CairnException.Code.BUSY, Message.verbatim("Another writer is at work."));
  }

  @Override
  public Optional<String> view(String name) {
    return Optional.ofNullable(views.get(name));
  }

  @Override
  public void saveViews(Map<String, String> texts) {
    views = Map.copyOf(texts);
  }

  private <T> List<T> all(String prefix, BiFunction<Map<String, ?>, String, T> format) {
    return documents.entrySet().stream()
        .filter(document -> document.getKey().startsWith(prefix))
        .map(
            document ->
                format.apply(document.getValue(), document.getKey().substring(prefix.length())))
        .toList();
  }

  private synchronized void put(String key, Tree document) {
    documents.put(key, document.toMap());
    revision = UUID.randomUUID().toString();
  }

  private final class Transaction implements Writer {
    @Override
    public Memory read() {
      return DocumentStore.this.read();
    }

    @Override
    public void save(Entry entry) {
      put("entries/" + entry.id(), EntryFormat.write(entry));
    }

    @Override
    public void save(StagedEntry item) {
      put("staged/" + item.id(), StagedFormat.write(item));
    }

    @Override
    public void save(Signal signal) {
      put("signals/" + signal.id(), SignalFormat.write(signal));
    }

    @Override
    public void save(SessionRecord session) {
      put("sessions/" + session.id(), SessionFormat.write(session));
    }

    @Override
    public void save(Config config) {
      put("config", ConfigFormat.write(config));
    }

    @Override
    public void save(Stage stage) {
      put("stage", StageFormat.write(stage));
    }

    @Override
    public void close() {
      writing.release();
    }
  }
}
