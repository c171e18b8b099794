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
  private final JsonProjectIndex index;
  private final Locator locator;

  Wiring(Settings settings) {
    this.settings = settings;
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

  ProjectMemory open(Path folder, Overrides overrides) {
    Place place =
        overrides.memory().isPresent()
            ? locator
                .around(folder)
                .orElse(Locator.unclaimed(Folders.real(folder)).with(StoreKind.REPO))
            : locator.require(folder);
    return open(place, overrides);
  }

  ProjectMemory open(Place place, Overrides overrides) {
    // What is derived from an embedder's own store or history must not be taken for the folder's.
    boolean foreign = overrides.memory().isPresent() || overrides.history().isPresent();
    Cache cache = foreign ? new HeapCache() : FolderCache.ofCheckout(settings.cacheRoot(), place);
    MemoryStore memory =
        overrides.memory().isPresent() ? overrides.memory().get() : existingStore(place);
    LocalSite site = new LocalSite(place, locator, index, memory);
    HandoffStore handoff =
        overrides
            .handoff()
            .orElse(
                new RegisteringHandoff(
                    site, index, place.worktree(), settings.toolkit().language()));
    Path root = place.root();
    ProjectPorts project =
        new ProjectPorts(
            site,
            memory,
            handoff,
            new GitCheckout(root, cache, () -> new Manifests()),
            () -> overrides.history().orElseGet(() -> new GitHistory(root, new Manifests())),
            () -> new GitChanges(root, settings.gitIndexFile(), new Manifests()),
            () -> new MarkdownDecisionRecords(root),
            cache);
    return new UseCases(project, settings.toolkit());
  }

  MemoryStore store(Place place) {
    Cache cache = FolderCache.ofStore(settings.cacheRoot(), place);
    return place.repoStore().isPresent()
        ? new YamlMemoryStore(place.repoStore().get(), cache)
        : new MarkdownMemoryStore(index.folderOf(place.slug()), cache);
  }

  private MemoryStore existingStore(Place place) {
    return place.repoStore().isPresent()
        ? YamlMemoryStore.existing(
            place.repoStore().get(), FolderCache.ofStore(settings.cacheRoot(), place))
        : new MovableHomeStore(store(place), index, place.slug());
  }
}
