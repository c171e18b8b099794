package dev.cairn.runtime;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import dev.cairn.files.CacheFolder;
import dev.cairn.files.WriteLock;
import dev.cairn.runtime.project.CacheFolders;
import dev.cairn.runtime.project.FoundProject;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * A project's cache. It lies in Cairn's home, so that a clone cannot bring one along and a
 * read-only checkout still has one.
 */
final class FolderCache implements Cache {
  private static final Duration TURN_PATIENCE = Duration.ofSeconds(1);

  private final CacheFolder folder;

  FolderCache(Path path) {
    folder = new CacheFolder(path, Build.DIGEST);
  }

  /** For what is derived from the checkout, which outlasts a move to the other store. */
  static Cache ofCheckout(Path cacheRoot, FoundProject place) {
    return new FolderCache(new CacheFolders(cacheRoot).of(place.root()));
  }

  static Cache ofStore(Path cacheRoot, FoundProject place) {
    return new FolderCache(new CacheFolders(cacheRoot).of(place.root()).resolve(name(place.key())));
  }

  @Override
  public Optional<ByteBuffer> read(String name) {
    return folder.read(name);
  }

  @Override
  public void write(String name, ByteBuffer content) {
    folder.write(name, content);
  }

  @Override
  public Turn takeTurn(String name) {
    Optional<WriteLock> lock = folder.lock(name, TURN_PATIENCE);
    return () -> lock.ifPresent(WriteLock::close);
  }

  private static String name(String key) {
    return Long.toHexString(Ids.hash(key));
  }
}
