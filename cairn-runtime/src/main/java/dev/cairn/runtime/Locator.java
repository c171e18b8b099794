package dev.cairn.runtime;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.ProjectIndex;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.text.Message;
import dev.cairn.files.TextFile;
import dev.cairn.git.checkout.WorkTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the project that holds a folder: the nearest store or registered path above it. */
final class Locator {
  private static final int MAX_MARKER_BYTES = 1024;

  private final Settings settings;
  private final ProjectIndex index;

  Locator(Settings settings, ProjectIndex index) {
    this.settings = settings;
    this.index = index;
  }

  Optional<Place> around(Path folder) {
    Path start = Folders.real(folder);
    if (!Files.exists(start)) {
      return Optional.empty();
    }
    Optional<WorkTree> tree = WorkTree.around(start);
    List<Registration> registered = readableIndex();
    for (Path at = start; at != null; at = at.getParent()) {
      Optional<Place> place = projectAt(unclaimed(at, tree), registered);
      if (place.isPresent()) {
        return place;
      }
    }
    return Optional.empty();
  }

  /** Like {@link #around}, but fails with what would help when there is no project. */
  Place require(Path folder) {
    Optional<Place> place = around(folder);
    if (place.isPresent()) {
      return place.get();
    }
    Path start = Folders.real(folder);
    Message missing =
        Files.exists(start)
            ? Message.of(
                "No Cairn project holds {0}. Run `cairn init` in the project's folder.",
                start.toString())
            : Message.of(
                "{0} does not exist. Name a folder in which `cairn init` was run.",
                start.toString());
    for (Message hint : Stranded.hints(index.list())) {
      missing = Message.of("{0} {1}", missing, hint);
    }
    throw new CairnException(CairnException.Code.NO_PROJECT, missing);
  }

  /** The project of exactly this folder, which must be real. */
  Optional<Place> at(Path folder) {
    return projectAt(unclaimed(folder), readableIndex());
  }

  /** What the folder would be as a project. */
  static Place unclaimed(Path folder) {
    return unclaimed(folder, WorkTree.around(folder));
  }

  /** Refuses a path for a repo store if something else has it. */
  void refuseTaken(Path store) {
    if (isReserved(store)) {
      throw CairnException.refused(
          Message.of(
              "{0} is Cairn's home, so it cannot be a repo store. Use the home store here.",
              store.toString()));
    }
    if (Files.exists(store, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(store)) {
      throw CairnException.refused(
          Message.of(
              "{0} is a file, so it cannot be a repo store. Rename it, or use the home store.",
              store.toString()));
    }
  }

  /** Cairn's own home has the name of a store, and is none. */
  private boolean isReserved(Path store) {
    return Folders.real(store).equals(settings.home())
        || store.equals(settings.userHome().resolve(Place.STORE));
  }

  /** The project that a marker file of an earlier tool names in this folder. */
  static Optional<Registration> markedIn(Path folder, List<Registration> registered) {
    Path marker = folder.resolve(Place.STORE);
    if (!marker.toFile().isFile()) {
      return Optional.empty();
    }
    try {
      String slug = TextFile.read(marker, MAX_MARKER_BYTES).orElse(TextFile.EMPTY).text().strip();
      return registered.stream().filter(project -> project.slug().equals(slug)).findFirst();
    } catch (IOException e) {
      return Optional.empty(); // some other program's file
    }
  }

  static Optional<Registration> registeredAt(Path folder, List<Registration> registered) {
    String path = folder.toString();
    for (Registration project : registered) {
      if (project.path().equals(path)) {
        return Optional.of(project);
      }
    }
    for (Registration project : registered) {
      if (leadsTo(project.path(), folder.toFile())) {
        return Optional.of(project);
      }
    }
    return Optional.empty();
  }

  /**
   * Another tool may have registered the folder through a link, and a folder that was moved may
   * have left one. Only a namesake is looked up, since other projects may lie on slow mounts.
   */
  private static boolean leadsTo(String path, File folder) {
    File registered = new File(path);
    try {
      return registered.isAbsolute()
          && registered.getName().equalsIgnoreCase(folder.getName())
          && registered.getCanonicalFile().equals(folder);
    } catch (IOException e) {
      return false;
    }
  }

  /** A repo store works without the index, whose damage is reported once it is needed. */
  List<Registration> readableIndex() {
    try {
      return index.list();
    } catch (CairnException e) {
      return List.of();
    }
  }

  private Optional<Place> projectAt(Place bare, List<Registration> registered) {
    Optional<Registration> known = registeredAt(bare.identity(), registered);
    if (known.isEmpty()) {
      known = markedIn(bare.root(), registered);
    }
    Place place = known.isPresent() ? bare.with(known.get()) : bare;
    for (Path owner : List.of(bare.root(), bare.identity())) {
      Path store = owner.resolve(Place.STORE);
      if (isStore(store)) {
        return Optional.of(
            new Place(
                place.root(),
                place.identity(),
                place.worktree(),
                Optional.of(store),
                place.slug()));
      }
    }
    return known.isPresent() ? Optional.of(place.with(known.get().store())) : Optional.empty();
  }

  private boolean isStore(Path store) {
    if (!store.toFile().isDirectory() || isReserved(store)) {
      return false;
    }
    // Otherwise it is Cairn's home under another HOME, which may have no index yet.
    return holdsAny(store, "config.yaml", "memory")
        || !holdsAny(store, "index.json", "agents.json", "cache");
  }

  private static boolean holdsAny(Path folder, String... names) {
    for (String name : names) {
      if (folder.resolve(name).toFile().exists()) {
        return true;
      }
    }
    return false;
  }

  private static Place unclaimed(Path folder, Optional<WorkTree> tree) {
    Optional<WorkTree.Link> link =
        tree.isPresent() && folder.startsWith(tree.get().root())
            ? tree.get().link()
            : Optional.empty();
    if (link.isEmpty()) {
      return new Place(folder, folder, "", Optional.empty(), "");
    }
    Path identity = link.get().mainRoot().resolve(tree.orElseThrow().root().relativize(folder));
    return new Place(folder, identity, link.get().name(), Optional.empty(), "");
  }
}
