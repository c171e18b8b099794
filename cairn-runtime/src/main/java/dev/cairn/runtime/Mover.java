package dev.cairn.runtime;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.Receipt;
import dev.cairn.ports.usecase.Transfer;
import dev.cairn.store.markdown.JsonProjectIndex;
import dev.cairn.store.markdown.MarkdownMemoryStore;
import dev.cairn.store.markdown.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * Moves a project's memory between the stores. The source is set aside only once the target holds
 * everything, and a copy of it stays in the project's home folder, with any comments and prose.
 */
final class Mover {
  private static final String SET_ASIDE = "moved";

  private final Wiring wiring;
  private final JsonProjectIndex index;
  private final Place place;

  Mover(Wiring wiring, Place place) {
    this.wiring = wiring;
    this.place = place;
    index = wiring.index();
  }

  Receipt to(StoreKind destination) {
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
    Place target = place.with(StoreKind.REPO);
    target.repoStore().ifPresent(wiring.locator()::refuseTaken);
    Path home = index.folderOf(place.slug());
    return Transfer.move(
        wiring.store(place.with(StoreKind.HOME)),
        wiring.store(target),
        () -> {
          index.changeStore(place.slug(), StoreKind.REPO);
          MarkdownMemoryStore.setAside(home, keepsake(home, StoreKind.HOME));
        });
  }

  private Receipt toHome(Path store) {
    MemoryStore source = wiring.store(place);
    Registration project = new LocalSite(place, wiring.locator(), index, source).register();
    Path home = index.folderOf(project.slug());
    Templates.create(home, StoreKind.HOME, wiring.settings().toolkit().language());
    Path leaving = store.resolveSibling(Place.STORE + "-leaving");
    int entries =
        Transfer.move(
            source,
            wiring.store(place.with(project).with(StoreKind.HOME)),
            () -> {
              index.changeStore(project.slug(), StoreKind.HOME);
              try {
                Folders.copy(store, keepsake(home, StoreKind.REPO));
              } catch (IOException e) {
                throw Folders.failure(home, e);
              }
            });
    try {
      // In one step, since a store that is half deleted would still be served.
      Files.move(store, leaving, StandardCopyOption.ATOMIC_MOVE);
      Folders.delete(leaving);
    } catch (IOException e) {
      throw Folders.failure(store, e);
    }
    return new Receipt(
        Message.of(
            "Moved the memory to {0} (entries: {1}), and removed .cairn/.",
            home.toString(), entries),
        List.of());
  }

  private Path keepsake(Path home, StoreKind source) {
    String when =
        wiring.settings().toolkit().clock().instant().truncatedTo(ChronoUnit.MILLIS).toString();
    return home.resolve(SET_ASIDE).resolve(when.replace(":", "") + "-" + source.spelling());
  }
}
