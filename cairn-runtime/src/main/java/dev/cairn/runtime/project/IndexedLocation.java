package dev.cairn.runtime.project;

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
public final class IndexedLocation implements ProjectLocation {
  private final FoundProject place;
  private final ProjectFinder finder;
  private final JsonProjectIndex index;
  private final MemoryStore memory;

  public IndexedLocation(FoundProject place, ProjectFinder finder, MemoryStore memory) {
    this.place = place;
    this.finder = finder;
    index = finder.index();
    this.memory = memory;
  }

  @Override
  public Registration registration() {
    return ProjectFinder.rowOf(place, finder.readableIndex())
        .orElse(new Registration("", place.folderName(), "", place.store()))
        .at(place.root().toString())
        .with(place.store());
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
    List<Registration> registered = finder.readableIndex();
    Optional<Registration> known = ProjectFinder.rowOf(place, registered);
    if (known.isEmpty()) {
      return StrandedProjects.hints(namesakes(registered));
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
    List<Registration> namesakes = namesakes(finder.readableIndex());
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
        ? ProjectFinder.rowOf(place, finder.readableIndex()).map(Registration::slug)
        : Optional.of(place.slug());
  }

  /**
   * Registers the project under the name that its config gives, or as its one stranded namesake.
   */
  Registration register() {
    List<Registration> registered = index.list();
    Optional<Registration> known = ProjectFinder.rowOf(place, registered);
    if (known.isPresent()) {
      return known.get();
    }
    List<Registration> namesakes = namesakes(registered);
    String path = place.identity().toString();
    return namesakes.size() == 1
        ? index.reattach(namesakes.get(0).slug(), path)
        : index.register(path, name(), place.store());
  }

  /** A repo store moves with its folder, but leaves its handoff behind. */
  private List<Registration> namesakes(List<Registration> registered) {
    List<Registration> namesakes = new ArrayList<>(registered);
    namesakes.removeIf(
        it ->
            it.store() != StoreKind.REPO || !StrandedProjects.is(it) || !it.name().equals(name()));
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
