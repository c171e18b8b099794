package dev.cairn.runtime.layer;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.git.layer.LayerClone;
import dev.cairn.runtime.project.FoundProject;
import dev.cairn.store.yaml.YamlMemoryStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The layers in Cairn's home. {@code user/} is the user's store. {@code layers/} has a folder for
 * each source, with its clone and a copy of its store at each commit, which never changes.
 */
public final class HomeShelf implements LayerShelf {
  private final Path home;
  private final Map<String, String> environment;
  private final Function<Path, Cache> caches;
  private final Map<Path, YamlMemoryStore> stores = new HashMap<>();

  /** {@code caches} gives the cache that lies in a folder. */
  public HomeShelf(Path home, Map<String, String> environment, Function<Path, Cache> caches) {
    this.home = home;
    this.environment = environment;
    this.caches = caches;
  }

  @Override
  public Optional<Memory> read(LayerPin pin) {
    Path copy = folderOf(pin).resolve(pin.commit()).resolve(FoundProject.STORE);
    return !pin.commit().isEmpty() && copy.toFile().isDirectory()
        ? Optional.of(store(copy, copy.resolveSibling("cache")).readUnchanging())
        : Optional.empty();
  }

  @Override
  public LayerPin fetch(LayerPin pin) {
    return new LayerFetch(folderOf(pin), pin, cloneOf(pin)).run();
  }

  @Override
  public WorkingCopy edit(LayerPin pin) {
    if (read(pin).isEmpty()) {
      throw CairnException.refused(
          Message.of("Run `cairn layer update --pinned` to fetch this layer."));
    }
    Path folder = Path.of(pin.isFolder() ? pin.source() : "");
    if (!pin.isFolder() || !Files.isDirectory(folder.resolve(FoundProject.STORE))) {
      LayerClone clone = cloneOf(pin);
      clone.checkOut();
      folder = clone.folder();
    }
    return new WorkingCopy(
        folder.toString(),
        YamlMemoryStore.existing(folder.resolve(FoundProject.STORE), Cache.NONE));
  }

  @Override
  public Optional<Memory> readUser() {
    return home.resolve(LayerPin.USER).toFile().isDirectory()
        ? Optional.of(editUser().store().read())
        : Optional.empty();
  }

  @Override
  public WorkingCopy editUser() {
    Path folder = home.resolve(LayerPin.USER);
    return new WorkingCopy(
        folder.toString(), store(folder, home.resolve("cache").resolve(LayerPin.USER)));
  }

  private synchronized YamlMemoryStore store(Path folder, Path cache) {
    return stores.computeIfAbsent(folder, key -> new YamlMemoryStore(folder, caches.apply(cache)));
  }

  private LayerClone cloneOf(LayerPin pin) {
    return new LayerClone(folderOf(pin).resolve("clone"), pin.source(), environment);
  }

  private Path folderOf(LayerPin pin) {
    return home.resolve("layers").resolve(Long.toHexString(Ids.hash(pin.source())));
  }
}
