package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.files.TextFile;
import dev.cairn.git.GitFiles;
import dev.cairn.git.WorkTree;
import dev.cairn.git.change.RepositoryQueries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the project that holds a folder: the nearest store or registered path above it. */
public final class ProjectFinder {
  private static final int MAX_MARKER_BYTES = 1024;

  private final Path home;
  private final Path userHome;
  private final ProjectRegistry registry;
  private final Map<String, String> environment;

  public ProjectFinder(
      Path home, Path userHome, ProjectRegistry registry, Map<String, String> environment) {
    this.home = home;
    this.userHome = userHome;
    this.registry = registry;
    this.environment = environment;
  }

  public ProjectRegistry registry() {
    return registry;
  }

  Path userHome() {
    return userHome;
  }

  /** For a store that is kept elsewhere, whose folder need not be a project. */
  public FoundProject aroundOrAt(Path folder) {
    return around(folder)
        .orElseGet(() -> FoundProject.unclaimed(Folders.real(folder)).with(StoreKind.REPO));
  }

  Optional<FoundProject> around(Path folder) {
    Path start = Folders.real(folder);
    if (!Files.exists(start)) {
      return Optional.empty();
    }
    Optional<WorkTree> tree = WorkTree.around(start);
    List<Registration> registered = registry.readable();
    for (Path at = start; at != null; at = at.getParent()) {
      Optional<FoundProject> place = projectAt(FoundProject.unclaimed(at, tree), registered);
      if (place.isPresent()) {
        return place;
      }
    }
    return Optional.empty();
  }

  /** Like {@link #around}, but fails with what would help when there is no project. */
  public FoundProject require(Path folder) {
    FoundProject place = around(folder).orElseThrow(() -> noProject(Folders.real(folder)));
    place.repoStore().ifPresent(this::refuseLeftOut);
    return place;
  }

  private CairnException noProject(Path start) {
    List<Registration> registered = registry.index().list();
    Message missing =
        Message.of(
            "{0} does not exist. Name a folder in which `cairn init` was run.", start.toString());
    if (Files.exists(start)) {
      for (Path at = start; at != null; at = at.getParent()) {
        Optional<Message> cause = whyNoProject(FoundProject.unclaimed(at));
        if (cause.isPresent()) {
          return new CairnException(CairnException.Code.NO_PROJECT, cause.get());
        }
      }
      missing =
          Message.of(
              "No Cairn project holds {0}. Run `cairn init` in the project's folder.",
              start.toString());
    }
    List<Message> hints = new ArrayList<>(StrandedProjects.hints(registered));
    if (GitFiles.read(home.resolve("index.json")).isEmpty()) {
      hints.addAll(StrandedProjects.unlisted(registry.index().forgotten()));
    }
    for (Message hint : hints) {
      missing = Message.of("{0} {1}", missing, hint);
    }
    return new CairnException(CairnException.Code.NO_PROJECT, missing);
  }

  private Optional<Message> whyNoProject(FoundProject place) {
    return leftOut(place.root().resolve(FoundProject.STORE))
        .or(() -> registry.replacedIn(place).map(StrandedProjects::replaced))
        .or(() -> registry.lostIn(place).map(StrandedProjects::lost));
  }

  void refuseLeftOut(Path store) {
    Optional<Message> leftOut = leftOut(store);
    if (leftOut.isPresent()) {
      throw new CairnException(CairnException.Code.NO_PROJECT, leftOut.get());
    }
  }

  /** Present for a store that is committed, but lies outside a sparse checkout. */
  Optional<Message> leftOut(Path store) {
    Path folder = store.resolve("..").normalize();
    try {
      return holdsAny(store, "config.yaml")
              || !new RepositoryQueries(folder, environment).leavesOut(FoundProject.STORE)
          ? Optional.empty()
          : Optional.of(
              Message.of(
                  "This project's memory is committed, but the sparse checkout leaves it out. In {0}, run: git sparse-checkout add .cairn",
                  folder.toString()));
    } catch (CairnException e) {
      return Optional.empty(); // An unreadable repository is for `doctor` to report.
    }
  }

  /** The project of exactly this folder, which must be real. */
  Optional<FoundProject> at(Path folder) {
    return projectAt(FoundProject.unclaimed(folder), registry.readable());
  }

  /** Refuses a path for a repo store if something else has it. */
  void refuseTaken(Path store) {
    if (WorkTree.around(store.resolve("..").normalize()).filter(WorkTree::isBare).isPresent()) {
      throw CairnException.refused(
          Message.of(
              "Nothing can be committed in a bare repository, so it cannot have a repo store. Run this in a worktree."));
    }
    refuseLeftOut(store);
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
      return registry.named(slug);
    } catch (IOException e) {
      return Optional.empty(); // some other program's file
    }
  }

  private Optional<FoundProject> projectAt(FoundProject bare, List<Registration> registered) {
    Optional<Registration> known = registry.rowOf(bare, registered).or(() -> markedIn(bare.root()));
    if (known.isEmpty() && bare.worktree().isEmpty() && !bare.identity().equals(bare.root())) {
      // The folder above a bare repository may be registered under its own path.
      known = registry.rowOf(FoundProject.unclaimed(bare.root(), Optional.empty()), registered);
    }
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
    return holdsMemory(store) || !holdsAny(store, "index.json", "agents.json", "cache");
  }

  /** A checkout of a branch without the store leaves its folder behind, with the ignored files. */
  static boolean holdsMemory(Path store) {
    return holdsAny(store, "config.yaml", "memory");
  }

  private static boolean holdsAny(Path folder, String... names) {
    for (String name : names) {
      if (folder.resolve(name).toFile().exists()) {
        return true;
      }
    }
    return false;
  }
}
