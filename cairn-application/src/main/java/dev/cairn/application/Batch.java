package dev.cairn.application;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The records that one use case means to save, in the order in which they are safe to write. */
final class Batch {

  private final List<Entry> entries = new ArrayList<>();
  private final List<Consumer<MemoryStore.Writer>> others = new ArrayList<>();

  void save(Entry entry) {
    entries.add(entry);
  }

  void save(StagedEntry item) {
    others.add(writer -> writer.save(item));
  }

  void save(Signal signal) {
    others.add(writer -> writer.save(signal));
  }

  void save(SessionRecord session) {
    others.add(writer -> writer.save(session));
  }

  void save(Stage stage) {
    others.add(writer -> writer.save(stage));
  }

  boolean isEmpty() {
    return entries.isEmpty() && others.isEmpty();
  }

  /** Entries go first: an item that is marked accepted then always has its entry. */
  void writeTo(MemoryStore.Writer writer) {
    if (!entries.isEmpty()) {
      writer.saveAll(entries);
    }
    others.forEach(save -> save.accept(writer));
  }
}
