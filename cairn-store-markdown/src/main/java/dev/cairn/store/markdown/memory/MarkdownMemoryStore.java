package dev.cairn.store.markdown.memory;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.ViewFiles;
import dev.cairn.files.WriteLock;
import dev.cairn.store.markdown.FolderLock;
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
  public static final String DECISIONS = "DECISIONS.md";
  public static final String GOTCHAS = "GOTCHAS.md";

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
      for (RecordFile<?> file : new RecordFiles(folder, Cache.NONE).all) {
        if (Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
          Files.move(file.path(), target.resolve(file.path().getFileName()));
        }
      }
    } catch (IOException e) {
      throw FileFaults.notWritten(folder, e);
    }
    new ViewFiles(folder).replaceAll(Map.of());
  }

  @Override
  public Memory read() {
    Memory memory = files.read();
    files.updateCache();
    return memory;
  }

  @Override
  public List<Damage> slips() {
    return files.all.stream().flatMap(file -> file.slips().stream()).toList();
  }

  @Override
  public Writer lock() {
    files.requireKnownFormat();
    return new Locked(FolderLock.MEMORY.acquire(folder), files);
  }

  @Override
  public Optional<String> view(String name) {
    return new ViewFiles(folder).read(name);
  }

  @Override
  public void saveViews(Map<String, String> views) {
    new ViewFiles(folder).replaceAll(views);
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
      held().save(files.staged, staged);
    }

    @Override
    public void save(Signal signal) {
      held().save(files.signals, signal);
    }

    @Override
    public void save(SessionRecord session) {
      held().save(files.sessions, session);
    }

    @Override
    public void save(Config config) {
      held().save(files.config, config);
    }

    @Override
    public void save(Stage stage) {
      held().save(files.stage, stage);
    }

    @Override
    public void saveAll(List<Entry> entries) {
      held().saveEntries(entries);
    }

    @Override
    public boolean deleteEntry(String id) {
      held().deleteEntry(id);
      return true;
    }

    @Override
    public void close() {
      try (lock) {
        files.updateCache();
      }
    }

    private RecordFiles held() {
      lock.requireHeld();
      return files;
    }
  }
}
