package dev.cairn.runtime.project;

import dev.cairn.application.SharedPorts;
import dev.cairn.application.StoreTransfer;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.ports.result.Receipt;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.markdown.setup.Templates;
import dev.cairn.store.yaml.YamlMemoryStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * Moves a project's memory between the stores. The source is set aside only once the target holds
 * everything, and a copy of it stays in the project's home folder, with any comments and prose.
 */
final class StoreMove {
  private static final String SET_ASIDE = "moved";
  private static final String ARRIVING = FoundProject.STORE + "-arriving";
  private static final String LEAVING = FoundProject.STORE + "-leaving";

  private final ProjectWiring wiring;
  private final ProjectFinder finder;
  private final SharedPorts shared;
  private final JsonProjectIndex index;
  private final FoundProject place;

  StoreMove(ProjectWiring wiring, ProjectFinder finder, SharedPorts shared, FoundProject place) {
    this.finder = finder;
    this.shared = shared;
    this.wiring = wiring;
    this.place = place;
    index = finder.registry().index();
  }

  Receipt to(StoreKind destination) {
    Folders.delete(leaving());
    boolean inHome =
        index.list().stream()
            .anyMatch(
                project ->
                    project.slug().equals(place.slug()) && project.store() == StoreKind.HOME);
    if (destination == StoreKind.REPO && inHome) {
      return new Receipt(
          Message.of(
              "Moved the memory to .cairn/ (entries: {0}). Commit that folder to share it.",
              bringIntoRepo()),
          List.of());
    } else if (destination == StoreKind.HOME && place.repoStore().isPresent()) {
      return toHome(place.repoStore().get());
    }
    return new Receipt(
        Message.of("The memory is in the {0} store already.", destination.spelling()), List.of());
  }

  /** Returns the number of entries. */
  int bringIntoRepo() {
    Path store = place.with(StoreKind.REPO).repoStore().orElseThrow();
    finder.refuseTaken(store);
    // A new store is filled under another name, since one that is half full would be served.
    Path filling = Files.exists(store) ? store : store.resolveSibling(ARRIVING);
    Path home = index.folderOf(place.slug());
    return StoreTransfer.move(
        wiring.store(place.with(StoreKind.HOME)),
        new YamlMemoryStore(filling, Cache.NONE),
        () -> {
          rename(filling, store);
          index.changeStore(place.slug(), StoreKind.REPO);
          MarkdownMemoryStore.setAside(home, keepsake(home, StoreKind.HOME));
        });
  }

  private Receipt toHome(Path store) {
    MemoryStore source = wiring.store(place);
    StoreTransfer.refuseDamage(source.read());
    Registration project = new IndexedLocation(place, finder, source).register();
    Path home = index.folderOf(project.slug());
    Templates.create(home, StoreKind.HOME, shared.language());

    int entries =
        StoreTransfer.move(
            source,
            wiring.store(place.with(project).with(StoreKind.HOME)),
            () -> {
              index.changeStore(project.slug(), StoreKind.HOME);
              try {
                Folders.copy(store, keepsake(home, StoreKind.REPO));
              } catch (IOException e) {
                throw Folders.failure(home, e);
              }
              // In one step and under the lock, so that no one reads half a store or adds to it.
              rename(store, leaving());
            });
    Folders.delete(leaving());
    return new Receipt(
        Message.of(
            "Moved the memory to {0} (entries: {1}), and removed .cairn/.",
            home.toString(), entries),
        List.of());
  }

  private Path leaving() {
    return place
        .repoStore()
        .orElse(place.root().resolve(FoundProject.STORE))
        .resolveSibling(LEAVING);
  }

  private static void rename(Path from, Path to) {
    try {
      AtomicFiles.rename(from, to);
    } catch (IOException e) {
      throw Folders.failure(from, e);
    }
  }

  private Path keepsake(Path home, StoreKind source) {
    String when = shared.clock().instant().truncatedTo(ChronoUnit.MILLIS).toString();
    return home.resolve(SET_ASIDE).resolve(when.replace(":", "") + "-" + source.spelling());
  }
}
