package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.files.TextFile;
import dev.cairn.git.WorkTree;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the project that holds a folder: the nearest store or registered path above it. */
public final class ProjectFinder {
  private static final int MAX_MARKER_BYTES = 1024;

  private final Path home;
  private final Path userHome;
  private final JsonProjectIndex index;

  public ProjectFinder(Path home, Path userHome) {
    this.home = home;
    this.userHome = userHome;
    index = new JsonProjectIndex(home);
  }

  public JsonProjectIndex index() {
    return index;
  }

  Path userHome() {
    return userHome;
  }

  /** For a store that is kept elsewhere, whose folder need not be a project. */
  public FoundProject aroundOrAt(Path folder) {
    return around(folder).orElseGet(() -> unclaimed(Folders.real(folder)).with(StoreKind.REPO));
  }

  Optional<FoundProject> around(Path folder) {
    Path start = Folders.real(folder);
    if (!Files.exists(start)) {
      return Optional.empty();
    }
    Optional<WorkTree> tree = WorkTree.around(start);
    List<Registration> registered = readableIndex();
    for (Path at = start; at != null; at = at.getParent()) {
      Optional<FoundProject> place = projectAt(unclaimed(at, tree), registered);
      if (place.isPresent()) {
        return place;
      }
    }
    return Optional.empty();
  }

  /** Like {@link #around}, but fails with what would help when there is no project. */
  public FoundProject require(Path folder) {
    return around(folder).orElseThrow(() -> noProject(Folders.real(folder)));
  }

  private CairnException noProject(Path start) {
    Message missing =
        Files.exists(start)
            ? Message.of(
                "No Cairn project holds {0}. Run `cairn init` in the project's folder.",
                start.toString())
            : Message.of(
                "{0} does not exist. Name a folder in which `cairn init` was run.",
                start.toString());
    for (Message hint : StrandedProjects.hints(index.list())) {
      missing = Message.of("{0} {1}", missing, hint);
    }
    return new CairnException(CairnException.Code.NO_PROJECT, missing);
  }

  /** The project of exactly this folder, which must be real. */
  Optional<FoundProject> at(Path folder) {
    return projectAt(unclaimed(folder), readableIndex());
  }

  /** What the folder would be as a project. */
  static FoundProject unclaimed(Path folder) {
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
    return Folders.real(store).equals(home) || store.equals(userHome.resolve(FoundProject.STORE));
  }

  /** The project that a marker file of an earlier tool names in this folder. */
  Optional<Registration> markedIn(Path folder) {
    Path marker = folder.resolve(FoundProject.STORE);
    if (!marker.toFile().isFile()) {
      return Optional.empty();
    }
    try {
      String slug = TextFile.read(marker, MAX_MARKER_BYTES).orElse(TextFile.EMPTY).text().strip();
      return first(readableIndex(), project -> project.slug().equals(slug));
    } catch (IOException e) {
      return Optional.empty(); // some other program's file
    }
  }

  /** The project's row in an index, which it may have gained since it was found. */
  static Optional<Registration> rowOf(FoundProject place, List<Registration> registered) {
    String path = place.identity().toString();
    return first(registered, project -> project.slug().equals(place.slug()))
        .or(() -> first(registered, project -> project.path().equals(path)))
        .or(() -> first(registered, project -> leadsTo(project.path(), new File(path))));
  }

  private static Optional<Registration> first(
      List<Registration> all, Predicate<Registration> wanted) {
    for (Registration project : all) {
      if (wanted.test(project)) {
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

  private Optional<FoundProject> projectAt(FoundProject bare, List<Registration> registered) {
    Optional<Registration> known = rowOf(bare, registered).or(() -> markedIn(bare.root()));
    FoundProject place = known.map(bare::with).orElse(bare);
    for (Path owner : List.of(bare.root(), bare.identity())) {
      Path store = owner.resolve(FoundProject.STORE);
      if (isStore(store)) {
        return Optional.of(place.withRepoStore(store));
      }
    }
    return known.map(project -> place.with(project.store()));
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

  private static FoundProject unclaimed(Path folder, Optional<WorkTree> tree) {
    Optional<WorkTree.Link> link =
        tree.filter(it -> folder.startsWith(it.root())).flatMap(WorkTree::link);
    if (link.isEmpty()) {
      return new FoundProject(folder, folder, "", Optional.empty(), "");
    }
    Path identity = link.get().mainRoot().resolve(tree.orElseThrow().root().relativize(folder));
    return new FoundProject(folder, identity, link.get().name(), Optional.empty(), "");
  }
}
