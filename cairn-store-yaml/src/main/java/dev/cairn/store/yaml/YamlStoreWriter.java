package dev.cairn.store.yaml;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.files.WriteLock;
import java.util.List;
import java.util.Optional;

/** The store while this writer holds its lock. It looks at the folders once, when it opens. */
record YamlStoreWriter(WriteLock lock, CachedFolders folders, GitRules gitRules)
    implements MemoryStore.Writer {
  /** Takes over {@code lock}, and releases it on failure. */
  YamlStoreWriter {
    try {
      folders.prepareToWrite();
      gitRules.follow(folders.currentConfig());
    } catch (RuntimeException | Error e) {
      lock.close();
      throw e;
    }
  }

  @Override
  public Memory read() {
    return folders.memory();
  }

  @Override
  public void save(Entry entry) {
    lock.requireHeld();
    folders.saveWhole(entry);
  }

  @Override
  public void extendAll(List<Entry> entries) {
    lock.requireHeld();
    entries.forEach(folders::extend);
  }

  @Override
  public void settle(Contested conflict, Entry entry) {
    lock.requireHeld();
    folders.settle(conflict, entry);
  }

  @Override
  public void save(StagedEntry staged) {
    save(folders.staged, staged);
  }

  @Override
  public void save(Signal signal) {
    save(folders.signals, signal);
  }

  @Override
  public void save(SessionRecord session) {
    save(folders.sessions, session);
  }

  @Override
  public void save(Config config) {
    save(folders.config, config);
    gitRules.follow(Optional.of(config));
  }

  @Override
  public void save(Stage stage) {
    save(folders.stage, stage);
  }

  @Override
  public boolean deleteEntry(String id) {
    lock.requireHeld();
    folders.deleteEntry(id);
    return true;
  }

  private <T> void save(CachedFolder<T> folder, T record) {
    lock.requireHeld();
    folders.save(folder, record);
  }

  @Override
  public void close() {
    try (lock) {
      folders.updateCache();
    }
  }
}
