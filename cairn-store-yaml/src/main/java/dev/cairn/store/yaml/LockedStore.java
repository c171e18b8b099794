package dev.cairn.store.yaml;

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
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.files.WriteLock;
import java.util.Optional;

/** The store while this writer holds its lock. It looks at the folders once, when it opens. */
final class LockedStore implements MemoryStore.Writer {
  private final WriteLock lock;
  private final Shelves shelves;
  private final GitRules gitRules;

  private LockedStore(WriteLock lock, Shelves shelves, GitRules gitRules) {
    this.lock = lock;
    this.shelves = shelves;
    this.gitRules = gitRules;
  }

  /** Takes over {@code lock}, and releases it on failure. */
  static LockedStore open(WriteLock lock, Shelves shelves, GitRules gitRules) {
    boolean opened = false;
    try {
      shelves.prepareToWrite();
      gitRules.follow(shelves.config());
      opened = true;
      return new LockedStore(lock, shelves, gitRules);
    } finally {
      if (!opened) {
        lock.close();
      }
    }
  }

  @Override
  public Memory read() {
    return shelves.memory();
  }

  @Override
  public void save(Entry entry) {
    save(Kind.ENTRY, entry.id(), EntryFormat.write(entry));
  }

  @Override
  public void save(StagedEntry staged) {
    save(Kind.STAGED, staged.id(), StagedFormat.write(staged));
  }

  @Override
  public void save(Signal signal) {
    save(Kind.SIGNAL, signal.id(), SignalFormat.write(signal));
  }

  @Override
  public void save(SessionRecord session) {
    save(Kind.SESSION, session.id(), SessionFormat.write(session));
  }

  @Override
  public void save(Config config) {
    save(Kind.CONFIG, Kind.CONFIG.place(), ConfigFormat.write(config));
    gitRules.follow(Optional.of(config));
  }

  @Override
  public void save(Stage stage) {
    save(Kind.STATE, Kind.STATE.place(), StageFormat.write(stage));
  }

  private void save(Kind kind, String id, Tree tree) {
    if (!lock.isHeld()) {
      throw new IllegalStateException("The writer is closed");
    }
    shelves.save(kind, id, tree);
  }

  @Override
  public void close() {
    try (lock) {
      shelves.updateCache();
    }
  }
}
