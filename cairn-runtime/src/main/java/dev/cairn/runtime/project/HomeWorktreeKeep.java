package dev.cairn.runtime.project;

import dev.cairn.application.WorktreeKeep;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.store.yaml.YamlMemoryStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store in the project's folder in Cairn's home, which is erased with that. */
public final class HomeWorktreeKeep implements WorktreeKeep {
  private static final String FOLDER = "from-worktrees";

  private final FoundProject place;
  private final IndexedLocation location;
  private final ProjectRegistry registry;
  private final Cache cache;
  private @Nullable MemoryStore store;

  public HomeWorktreeKeep(
      FoundProject place, IndexedLocation location, ProjectRegistry registry, Cache cache) {
    this.place = place;
    this.location = location;
    this.registry = registry;
    this.cache = cache;
  }

  @Override
  public List<StagedEntry> read() {
    Optional<String> slug = location.slug();
    return slug.isPresent() && folderOf(slug.get()).toFile().isDirectory()
        ? store(slug.get()).read().staged()
        : List.of();
  }

  @Override
  public void keep(Function<String, List<StagedEntry>> copies) {
    boolean goesWithIt =
        !place.worktree().isEmpty()
            && place
                .repoStore()
                .filter(it -> it.equals(place.root().resolve(FoundProject.STORE)))
                .isPresent();
    List<StagedEntry> items = goesWithIt ? copies.apply(place.worktree()) : List.of();
    if (!items.isEmpty()) {
      try (MemoryStore.Writer writer = store(location.register().slug()).lock()) {
        items.forEach(writer::save);
      } catch (CairnException e) {
        // The records themselves are saved, and a sandbox may keep an agent out of the home folder.
      }
    }
  }

  private synchronized MemoryStore store(String slug) {
    if (store == null) {
      store = new YamlMemoryStore(folderOf(slug), cache);
    }
    return store;
  }

  private Path folderOf(String slug) {
    return registry.index().folderOf(slug).resolve(FOLDER);
  }
}
