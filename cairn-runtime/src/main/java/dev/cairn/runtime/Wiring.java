package dev.cairn.runtime;

import dev.cairn.application.ProjectPorts;
import dev.cairn.application.SessionPorts;
import dev.cairn.application.UseCases;
import dev.cairn.application.WorktreeKeep;
import dev.cairn.domain.check.internal.StoreVersions;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.learning.internal.CachedReadingLog;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.git.change.GitChanges;
import dev.cairn.git.checkout.GitCheckout;
import dev.cairn.git.history.GitHistory;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import dev.cairn.runtime.layer.HomeShelf;
import dev.cairn.runtime.project.CacheFolders;
import dev.cairn.runtime.project.FoundProject;
import dev.cairn.runtime.project.HomeReadingLog;
import dev.cairn.runtime.project.HomeWorktreeKeep;
import dev.cairn.runtime.project.IndexedLocation;
import dev.cairn.runtime.project.LocalProjects;
import dev.cairn.runtime.project.LocalWorktrees;
import dev.cairn.runtime.project.MovableHomeStore;
import dev.cairn.runtime.project.PrivateFolder;
import dev.cairn.runtime.project.ProjectFinder;
import dev.cairn.runtime.project.ProjectRegistry;
import dev.cairn.runtime.project.ProjectWiring;
import dev.cairn.runtime.project.RegisteringHandoff;
import dev.cairn.sources.adr.DecisionRecordFiles;
import dev.cairn.sources.evidence.PassageReaders;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.yaml.YamlMemoryStore;
import java.nio.file.Path;

/** Connects a project's use cases to their adapters. */
final class Wiring implements ProjectWiring {
  private final Settings settings;
  private final Overrides overrides;
  private final ProjectFinder finder;

  Wiring(Settings settings, Overrides overrides) {
    this.settings = settings;
    this.overrides = overrides;
    ProjectRegistry registry =
        new ProjectRegistry(
            settings.home(), new CacheFolders(settings.cacheRoot()), settings.environment());
    finder =
        new ProjectFinder(settings.home(), settings.userHome(), registry, settings.environment());
  }

  Projects projects() {
    return new LocalProjects(this, finder, settings.shared());
  }

  ProjectMemory open(Path folder) {
    return open(
        overrides.memory().isPresent() ? finder.aroundOrAt(folder) : finder.require(folder));
  }

  @Override
  public ProjectMemory open(FoundProject place) {
    Cache cache = checkoutCache(place);
    MemoryStore memory = overrides.memory().orElseGet(() -> existingStore(place));
    IndexedLocation location = new IndexedLocation(place, finder, memory);
    RegisteringHandoff inHome =
        new RegisteringHandoff(
            location, finder.registry().index(), place.worktree(), settings.shared().language());
    HandoffStore handoff = overrides.handoff().orElse(inHome);
    // An embedder that keeps the project elsewhere has not asked for files in Cairn's home.
    boolean elsewhere = overrides.memory().isPresent() || overrides.handoff().isPresent();
    SessionPorts sessions =
        elsewhere
            ? SessionPorts.NONE
            : new SessionPorts(
                new PrivateFolder(inHome, "private"),
                new PrivateFolder(inHome, "usage"),
                overrides.transcripts(),
                new LocalWorktrees(place, finder, folder -> checkout(folder, Cache.NONE)),
                settings.userHome().toString());
    Path root = place.root();
    ProjectPorts project =
        new ProjectPorts(
            location,
            memory,
            overrides.layers(),
            elsewhere
                ? LayerShelf.NONE
                : new HomeShelf(settings.home(), settings.environment(), FolderCache::new),
            elsewhere || place.repoStore().isEmpty()
                ? WorktreeKeep.NONE
                : new HomeWorktreeKeep(
                    place,
                    location,
                    finder.registry(),
                    new MarkedCache(cache, "kept-", place.key())),
            handoff,
            sessions,
            elsewhere ? new CachedReadingLog(cache) : new HomeReadingLog(inHome),
            checkout(root, cache),
            () -> overrides.history().orElseGet(() -> new GitHistory(root, new Manifests())),
            overrides.history().isEmpty(),
            overrides.sources(),
            () -> new GitChanges(root, settings.environment(), new Manifests()),
            overrides.memory().isPresent()
                ? StoreVersions.NONE
                : new CommittedVersions(root, settings.environment()),
            () -> new DecisionRecordFiles(root),
            () -> PassageReaders.all(),
            overrides.ranker(),
            cache);
    return new UseCases(project, settings.shared());
  }

  @Override
  public MemoryStore store(FoundProject place) {
    Cache cache = storeCache(place);
    return place.repoStore().isPresent()
        ? new YamlMemoryStore(place.repoStore().get(), cache)
        : new MarkdownMemoryStore(finder.registry().index().folderOf(place.slug()), cache);
  }

  private GitCheckout checkout(Path root, Cache cache) {
    return new GitCheckout(root, settings.environment(), cache, () -> new Manifests());
  }

  private MemoryStore existingStore(FoundProject place) {
    return place.repoStore().isPresent()
        ? YamlMemoryStore.existing(place.repoStore().get(), storeCache(place))
        : new MovableHomeStore(store(place), finder.registry(), place);
  }

  private Cache checkoutCache(FoundProject place) {
    // What is derived from an embedder's own store or history must not be taken for the folder's.
    boolean foreign = overrides.memory().isPresent() || overrides.history().isPresent();
    if (overrides.cache().isPresent()) {
      return new MarkedCache(overrides.cache().get(), "", place.root().toString());
    }
    return foreign ? new HeapCache() : FolderCache.ofCheckout(settings.cacheRoot(), place);
  }

  private Cache storeCache(FoundProject place) {
    return overrides.cache().isPresent()
        ? new MarkedCache(overrides.cache().get(), "store-", place.key())
        : FolderCache.ofStore(settings.cacheRoot(), place);
  }
}
