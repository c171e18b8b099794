package dev.cairn.store.yaml;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.RefusedFileException;
import dev.cairn.files.SafePaths;
import dev.cairn.files.ViewFiles;
import dev.cairn.files.WriteLock;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The memory in a project's {@code .cairn} folder. The folder may come from an untrusted clone, and
 * people may edit it at any time: every read checks every file's stamp, and parses those that
 * changed.
 */
public final class YamlMemoryStore implements MemoryStore {
  private final Path root;
  private final boolean mayCreate;
  private final Cache cache;
  private final GitRules gitRules;
  private final ViewFiles views;
  private @Nullable CachedFolders folders;

  /**
   * Opens a store, which need not exist yet. Nothing is created before the first {@link #lock}.
   *
   * @param cache is trusted, so it must be this folder's alone and live outside the repository
   */
  public YamlMemoryStore(Path folder, Cache cache) {
    this(folder, cache, true);
  }

  private YamlMemoryStore(Path folder, Cache cache, boolean mayCreate) {
    this.mayCreate = mayCreate;
    root = folder.toAbsolutePath();
    this.cache = cache;
    gitRules = new GitRules(root);
    views = new ViewFiles(root);
  }

  /** Opens a store that a write must not bring back once it has been moved or deleted. */
  public static YamlMemoryStore existing(Path folder, Cache cache) {
    return new YamlMemoryStore(folder, cache, false);
  }

  @Override
  public Memory read() {
    refuseLinkedRoot();
    return folders().read();
  }

  /** For a folder that never changes: once it is cached, no file is looked at. */
  public Memory readUnchanging() {
    return folders().readUnchanging();
  }

  @Override
  public List<Damage> slips() {
    refuseLinkedRoot();
    return folders().slips(root);
  }

  @Override
  public List<Contested> contested() {
    refuseLinkedRoot();
    return folders().contested();
  }

  @Override
  public Writer lock() {
    refuseLinkedRoot();
    folders().currentConfig(); // refuses a newer format before anything is created
    try {
      if (mayCreate) {
        AtomicFiles.createFolders(root);
      }
      WriteLock lock = WriteLock.acquire(root.resolve(GitRules.LOCK_FILE), WriteLock.PATIENCE);
      if (Files.notExists(root)) {
        lock.close();
        throw gone();
      }
      return new YamlStoreWriter(lock, folders(), gitRules);
    } catch (IOException e) {
      throw !mayCreate && Files.notExists(root) ? gone() : FileFaults.notWritten(root, e);
    }
  }

  @Override
  public Optional<String> view(String name) {
    refuseLinkedRoot();
    return views.read(name);
  }

  /** Does nothing while Git would list views that were not meant to be committed. */
  @Override
  public void saveViews(Map<String, String> texts) {
    refuseLinkedRoot();
    if (folders().currentConfig().filter(Config::commitViews).isPresent()
        || gitRules.ignoreViews()) {
      views.replaceAll(texts);
    }
  }

  /** Made on demand, because a command that reads no memory need not load its cache. */
  private synchronized CachedFolders folders() {
    if (folders == null) {
      folders = new CachedFolders(root, cache);
    }
    return folders;
  }

  private CairnException gone() {
    return new CairnException(
        CairnException.Code.NO_PROJECT,
        Message.of(
            "Nothing was written: {0} has been moved or deleted. Try again.",
            Text.oneLine(root.toString())));
  }

  private void refuseLinkedRoot() {
    try {
      SafePaths.refuseLink(root);
    } catch (RefusedFileException e) {
      throw FileFaults.notRead(e.damage());
    }
  }
}
