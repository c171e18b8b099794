package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.store.markdown.index.JsonProjectIndex;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The index of projects, held against what their folders contain today. */
public final class ProjectRegistry {
  private final JsonProjectIndex index;
  private final CacheFolders caches;
  private final FolderFingerprints fingerprints;

  public ProjectRegistry(Path home, CacheFolders caches, Map<String, String> environment) {
    this.caches = caches;
    index = new JsonProjectIndex(home);
    fingerprints = new FolderFingerprints(index, caches, environment);
  }

  public JsonProjectIndex index() {
    return index;
  }

  /** A repo store works without the index, whose damage is reported once it is needed. */
  List<Registration> readable() {
    try {
      return index.list();
    } catch (CairnException e) {
      return List.of();
    }
  }

  /** The slugs of the home folders that a readable index does not list. */
  List<String> unlisted() {
    return index.damage().isEmpty() ? index.forgotten() : List.of();
  }

  Optional<Registration> named(String slug) {
    return named(slug, readable());
  }

  /** The project's row, which it may have gained since it was found. */
  Optional<Registration> rowOf(FoundProject place, List<Registration> registered) {
    if (!place.slug().isEmpty()) {
      return named(place.slug(), registered);
    }
    return atPath(place, registered).filter(row -> fingerprints.recognises(row.slug(), place));
  }

  /** The project that is registered here, though the folder holds another repository by now. */
  Optional<Registration> replacedIn(FoundProject place) {
    return atPath(place, readable()).filter(row -> fingerprints.isReplaced(row.slug(), place));
  }

  /** Whether its folder is gone or holds another repository. */
  boolean isStranded(Registration project) {
    return StrandedProjects.is(project)
        || fingerprints.isReplaced(project.slug(), FoundProject.unclaimed(Path.of(project.path())));
  }

  /** The slug of this folder's project, if that left the index without being forgotten. */
  Optional<String> lostIn(FoundProject place) {
    for (String slug : unlisted()) {
      if (fingerprints.wasSeenIn(slug, place)) {
        return Optional.of(slug);
      }
    }
    return Optional.empty();
  }

  FolderFingerprints fingerprints() {
    return fingerprints;
  }

  /** A project that the folder's repository has replaced is unregistered, and keeps its files. */
  Registration register(FoundProject place, String name) {
    replacedIn(place).ifPresent(old -> index.forget(old.slug()));
    Registration project = index.register(place.identity().toString(), name, place.store());
    fingerprints.take(project.slug(), place);
    return project;
  }

  Registration attach(String slug, FoundProject place, StoreKind store) {
    replacedIn(place)
        .filter(old -> !old.slug().equals(slug))
        .ifPresent(old -> index.forget(old.slug()));
    index.reattach(slug, place.identity().toString());
    fingerprints.take(slug, place);
    return index.changeStore(slug, store);
  }

  void forget(String slug) {
    index.forget(slug);
    fingerprints.drop(slug);
  }

  /** The caches go first, so that a purge that was cut short can be run again. */
  void purge(String slug) {
    boolean forgotten = index.forgotten().contains(slug);
    List<Path> others = new ArrayList<>();
    for (Registration project : index.list()) {
      if (!project.slug().equals(slug)) {
        others.addAll(FoundProject.checkoutsOf(Folders.real(Path.of(project.path()))));
      }
    }
    if (forgotten || named(slug).isPresent()) {
      caches.eraseAllBut(others);
    }
    if (forgotten) {
      Folders.delete(index.folderOf(slug));
    } else {
      index.purge(slug);
    }
  }

  private static Optional<Registration> atPath(FoundProject place, List<Registration> registered) {
    String path = place.identity().toString();
    for (Registration project : registered) {
      if (project.path().equals(path)) {
        return Optional.of(project);
      }
    }
    for (Registration project : registered) {
      if (leadsTo(project.path(), new File(path))) {
        return Optional.of(project);
      }
    }
    return Optional.empty();
  }

  private static Optional<Registration> named(String slug, List<Registration> registered) {
    for (Registration project : registered) {
      if (project.slug().equals(slug)) {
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
}
