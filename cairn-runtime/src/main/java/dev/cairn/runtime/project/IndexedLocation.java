package dev.cairn.runtime.project;

import dev.cairn.application.ProjectLocation;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A project's folder on this machine, and its standing in the index as it is at each call. */
public final class IndexedLocation implements ProjectLocation {
  private final FoundProject place;
  private final ProjectFinder finder;
  private final ProjectRegistry registry;
  private final MemoryStore memory;

  public IndexedLocation(FoundProject place, ProjectFinder finder, MemoryStore memory) {
    this.place = place;
    this.finder = finder;
    registry = finder.registry();
    this.memory = memory;
  }

  @Override
  public Registration registration() {
    return registry
        .rowOf(place, registry.readable())
        .orElse(new Registration("", place.folderName(), "", place.store()))
        .at(place.root().toString())
        .with(place.store());
  }

  @Override
  public String storeLocation() {
    return place.repoStore().orElseGet(() -> registry.index().folderOf(place.slug())).toString();
  }

  @Override
  public String relative(String path) {
    try {
      Path given = Path.of(path);
      if (!given.isAbsolute()) {
        return path;
      }
      Path file =
          given.normalize().startsWith(place.root()) ? given.normalize() : Folders.real(given);
      return file.startsWith(place.root()) ? place.root().relativize(file).toString() : path;
    } catch (InvalidPathException e) {
      return path; // a glob, on Windows
    }
  }

  @Override
  public List<Message> warnings() {
    List<Registration> registered = registry.readable();
    Optional<Registration> known = registry.rowOf(place, registered);
    if (known.isEmpty()) {
      return registry
          .lostIn(place)
          .map(slug -> List.of(StrandedProjects.lost(slug)))
          .orElseGet(() -> StrandedProjects.hints(namesakes(registered)));
    }
    if (place.repoStore().filter(store -> !ProjectFinder.holdsMemory(store)).isPresent()) {
      return List.of(
          Message.of(
              "{0} is missing or empty, so no entries are served. Check out a branch that has it, or run `cairn init`.",
              storeLocation()));
    }
    if (registry.fingerprints().hasLostRepository(known.get().slug(), place)) {
      return List.of(
          Message.of(
              "This folder is no longer in a Git repository. If it is still the same project, run `cairn init`; if it is unrelated, run `cairn forget {0}`.",
              known.get().slug()));
    }
    if (known.get().store() != place.store()) {
      return List.of(
          Message.of(
              "This project also has memory in the home store, which is not served. Join the two with `cairn move --to repo`."));
    }
    return List.of();
  }

  @Override
  public List<Message> findings() {
    return finder
        .markedIn(place.root())
        .map(project -> Message.of("The marker file .cairn is left over. `cairn init` removes it."))
        .or(() -> finder.leftOut(place.root().resolve(FoundProject.STORE)))
        .map(List::of)
        .orElse(List.of());
  }

  @Override
  public List<Message> reclaimHandoff() {
    Optional<String> slug = slug();
    if (slug.isPresent()) {
      registry.fingerprints().refresh(slug.get(), place);
      return List.of();
    }
    List<Registration> namesakes = namesakes(registry.readable());
    if (namesakes.size() != 1) {
      return StrandedProjects.hints(namesakes);
    }
    return List.of(
        Message.of(
            "Attached {0} to this folder, because its old one ({1}) is gone.",
            register().slug(), namesakes.get(0).path()));
  }

  /** The project's slug, if it has one by now. */
  Optional<String> slug() {
    return place.slug().isEmpty()
        ? registry.rowOf(place, registry.readable()).map(Registration::slug)
        : Optional.of(place.slug());
  }

  /**
   * Registers the project under the name that its config gives, or as its one stranded namesake.
   */
  Registration register() {
    List<Registration> registered = registry.index().list();
    Optional<Registration> known = registry.rowOf(place, registered);
    if (known.isPresent()) {
      return known.get();
    }
    List<Registration> namesakes = namesakes(registered);
    return registry
        .lostIn(place)
        .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0).slug()) : Optional.empty())
        .map(slug -> registry.attach(slug, place, place.store()))
        .orElseGet(() -> registry.register(place, name()));
  }

  /** A repo store moves with its folder, but leaves its handoff behind. */
  private List<Registration> namesakes(List<Registration> registered) {
    List<Registration> namesakes = new ArrayList<>(registered);
    namesakes.removeIf(
        it ->
            it.store() != StoreKind.REPO
                || !StrandedProjects.is(it)
                || !it.name().equals(name())
                || registry.fingerprints().isUnrelated(it.slug(), place));
    return namesakes;
  }

  private String name() {
    return memory
        .read()
        .config()
        .map(Config::name)
        .filter(name -> !name.isEmpty())
        .orElse(place.folderName());
  }
}
