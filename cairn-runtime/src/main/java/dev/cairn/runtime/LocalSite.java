package dev.cairn.runtime;

import dev.cairn.application.ProjectLocation;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A project's folder on this machine, and its standing in the index as it is at each call. */
final class LocalSite implements ProjectLocation {
  private final Place place;
  private final Locator locator;
  private final JsonProjectIndex index;
  private final MemoryStore memory;

  LocalSite(Place place, Locator locator, JsonProjectIndex index, MemoryStore memory) {
    this.place = place;
    this.locator = locator;
    this.index = index;
    this.memory = memory;
  }

  @Override
  public Registration registration() {
    Optional<Registration> known = known(locator.readableIndex());
    String slug = known.isPresent() ? known.get().slug() : "";
    String name = known.isPresent() ? known.get().name() : place.folderName();
    return new Registration(slug, name, place.root().toString(), place.store());
  }

  @Override
  public String storeLocation() {
    return place.repoStore().orElseGet(() -> index.folderOf(place.slug())).toString();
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
    List<Registration> registered = locator.readableIndex();
    Optional<Registration> known = known(registered);
    if (known.isEmpty()) {
      return Stranded.hints(namesakes(registered));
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
    return Locator.markedIn(place.root(), locator.readableIndex())
        .map(
            project ->
                List.of(
                    Message.of("The marker file .cairn is left over. `cairn init` removes it.")))
        .orElse(List.of());
  }

  @Override
  public List<Message> reclaimHandoff() {
    if (slug().isPresent()) {
      return List.of();
    }
    List<Registration> namesakes = namesakes(locator.readableIndex());
    if (namesakes.size() != 1) {
      return Stranded.hints(namesakes);
    }
    return List.of(
        Message.of(
            "Attached {0} to this folder, because its old one ({1}) is gone.",
            register().slug(), namesakes.get(0).path()));
  }

  /** The project's slug, if it has one by now. */
  Optional<String> slug() {
    if (!place.slug().isEmpty()) {
      return Optional.of(place.slug());
    }
    Optional<Registration> known = known(locator.readableIndex());
    return known.isPresent() ? Optional.of(known.get().slug()) : Optional.empty();
  }

  /**
   * Registers the project under the name that its config gives, or as its one stranded namesake.
   */
  Registration register() {
    List<Registration> registered = index.list();
    Optional<Registration> known = known(registered);
    if (known.isPresent()) {
      return known.get();
    }
    List<Registration> namesakes = namesakes(registered);
    String path = place.identity().toString();
    return namesakes.size() == 1
        ? index.reattach(namesakes.get(0).slug(), path)
        : index.register(path, name(), place.store());
  }

  private Optional<Registration> known(List<Registration> registered) {
    for (Registration project : registered) {
      if (project.slug().equals(place.slug())) {
        return Optional.of(project);
      }
    }
    return Locator.registeredAt(place.identity(), registered);
  }

  /** A repo store moves with its folder, but leaves its handoff behind. */
  private List<Registration> namesakes(List<Registration> registered) {
    List<Registration> namesakes = new ArrayList<>();
    for (Registration project : registered) {
      if (project.store() == StoreKind.REPO
          && Stranded.is(project)
          && project.name().equals(name())) {
        namesakes.add(project);
      }
    }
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
