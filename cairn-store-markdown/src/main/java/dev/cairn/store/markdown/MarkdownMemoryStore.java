package dev.cairn.store.markdown;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.WriteLock;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The memory in a project's home folder. An entry is a row of {@code DECISIONS.md} or a bullet of
 * {@code GOTCHAS.md}, and the other records are JSON beside them. People may edit the files at any
 * time: a write changes only the lines of the records that it saves.
 */
public final class MarkdownMemoryStore implements MemoryStore {
  private final Path folder;
  private final RecordFiles files;

  /**
   * Opens a store, which need not exist yet. Nothing is created before the first write.
   *
   * @param cache is trusted, so it must be this folder's alone
   */
  public MarkdownMemoryStore(Path folder, Cache cache) {
    this.folder = folder.toAbsolutePath();
    files = new RecordFiles(this.folder, cache);
  }

  /**
   * Moves a store's files into {@code target}, and leaves the handoff. The caller holds its lock.
   */
  public static void setAside(Path folder, Path target) {
    try {
      AtomicFiles.createFolders(target);
      for (HomeFile file : HomeFile.values()) {
        Path source = folder.resolve(file.fileName());
        if (Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
          Files.move(source, target.resolve(file.fileName()));
        }
      }
    } catch (IOException e) {
      throw Faults.notWritten(folder, e);
    }
    new ViewFolder(folder).replaceAll(Map.of());
  }

  @Override
  public Memory read() {
    Memory memory = files.read();
    files.updateCache();
    return memory;
  }

  @Override
  public Writer lock() {
    files.requireKnownFormat();
    return new Locked(FolderLock.MEMORY.acquire(folder), files);
  }

  @Override
  public Optional<String> view(String name) {
    return new ViewFolder(folder).read(name);
  }

  @Override
  public void saveViews(Map<String, String> views) {
    new ViewFolder(folder).replaceAll(views);
  }

  private record Locked(WriteLock lock, RecordFiles files) implements Writer {
    @Override
    public Memory read() {
      return files.read();
    }

    @Override
    public void save(Entry entry) {
      saveAll(List.of(entry));
    }

    @Override
    public void save(StagedEntry staged) {
      held().save(HomeFile.STAGED, staged);
    }

    @Override
    public void save(Signal signal) {
      held().save(HomeFile.SIGNALS, signal);
    }

    @Override
    public void save(SessionRecord session) {
      held().save(HomeFile.SESSIONS, session);
    }

    @Override
    public void save(Config config) {
      held().save(HomeFile.CONFIG, config);
    }

    @Override
    public void save(Stage stage) {
      held().save(HomeFile.STAGE, stage);
    }

    @Override
    public void saveAll(List<Entry> entries) {
      held().saveEntries(entries);
    }

    @Override
    public void close() {
      try (lock) {
        files.updateCache();
      }
    }

    private RecordFiles held() {
      if (!lock.isHeld()) {
        throw new IllegalStateException("The writer is closed");
      }
      return files;
    }
  }
}
