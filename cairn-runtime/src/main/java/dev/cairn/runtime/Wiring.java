package dev.cairn.runtime;

import dev.cairn.application.ProjectPorts;
import dev.cairn.application.UseCases;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.git.change.GitChanges;
import dev.cairn.git.checkout.GitCheckout;
import dev.cairn.git.history.GitHistory;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.sources.adr.MarkdownDecisionRecords;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.yaml.YamlMemoryStore;
import java.nio.file.Path;

/** Connects a project's use cases to their adapters. */
final class Wiring {
  private final Settings settings;
  private final Overrides overrides;
  private final JsonProjectIndex index;
  private final Locator locator;

  Wiring(Settings settings, Overrides overrides) {
    this.settings = settings;
    this.overrides = overrides;
    index = new JsonProjectIndex(settings.home());
    locator = new Locator(settings, index);
  }

  Settings settings() {
    return settings;
  }

  JsonProjectIndex index() {
    return index;
  }

  Locator locator() {
    return locator;
  }

  ProjectMemory open(Path folder) {
    Place place =
        overrides.memory().isPresent()
            ? locator
                .around(folder)
                .orElse(Locator.unclaimed(Folders.real(folder)).with(StoreKind.REPO))
            : locator.require(folder);
    return open(place);
  }

  ProjectMemory open(Place place) {
    Cache cache = checkoutCache(place);
    MemoryStore memory = overrides.memory().orElseGet(() -> existingStore(place));
    LocalSite site = new LocalSite(place, locator, index, memory);
    HandoffStore handoff =
        overrides
            .handoff()
            .orElse(
                new RegisteringHandoff(
                    site, index, place.worktree(), settings.shared().language()));
    Path root = place.root();
    ProjectPorts project =
        new ProjectPorts(
            site,
            memory,
            overrides.layers(),
            handoff,
            new GitCheckout(root, cache, () -> new Manifests()),
            () -> overrides.history().orElseGet(() -> new GitHistory(root, new Manifests())),
            overrides.history().isEmpty(),
            overrides.sources(),
            () -> new GitChanges(root, settings.gitIndexFile(), new Manifests()),
            () -> new MarkdownDecisionRecords(root),
            overrides.ranker(),
            cache);
    return new UseCases(project, settings.shared());
  }

  MemoryStore store(Place place) {
    Cache cache = storeCache(place);
    return place.repoStore().isPresent()
        ? new YamlMemoryStore(place.repoStore().get(), cache)
        : new MarkdownMemoryStore(index.folderOf(place.slug()), cache);
  }

  private MemoryStore existingStore(Place place) {
    return place.repoStore().isPresent()
        ? YamlMemoryStore.existing(place.repoStore().get(), storeCache(place))
        : new MovableHomeStore(store(place), index, place.slug());
  }

  private Cache checkoutCache(Place place) {
    // What is derived from an embedder's own store or history must not be taken for the folder's.
    boolean foreign = overrides.memory().isPresent() || overrides.history().isPresent();
    return overrides
        .cache()
        .<Cache>map(given -> new MarkedCache(given, "", place.root().toString()))
        .orElseGet(
            () -> foreign ? new HeapCache() : FolderCache.ofCheckout(settings.cacheRoot(), place));
  }

  private Cache storeCache(Place place) {
    return overrides
        .cache()
        .<Cache>map(given -> new MarkedCache(given, "store-", place.key()))
        .orElseGet(() -> FolderCache.ofStore(settings.cacheRoot(), place));
  }
}
