package dev.cairn.git.checkout;

import dev.cairn.domain.CairnException;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** One commit of a project's open repository. */
record Snapshot(ProjectRepository project, ObjectReader reader, ObjectId commit)
    implements AutoCloseable {

  /** Something to find out about a snapshot. */
  interface Query<T> {
    T ask(Snapshot snapshot) throws IOException;
  }

  private static final String STORE = ".cairn/";

  /** Empty if the repository cannot be read: a hint about age is not worth failing a read for. */
  static Optional<Snapshot> open(Path projectDir, String commit) {
    try {
      ObjectId id = ObjectId.fromString(commit);
      return ProjectRepository.open(projectDir)
          .map(project -> new Snapshot(project, project.git().newObjectReader(), id));
    } catch (CairnException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  static <T> Optional<T> ask(Path projectDir, String commit, Query<T> query) {
    try (Snapshot snapshot = open(projectDir, commit).orElse(null)) {
      return snapshot == null ? Optional.empty() : snapshot.ask(query);
    }
  }

  <T> Optional<T> ask(Query<T> query) {
    try {
      return Optional.of(query.ask(this));
    } catch (IOException | RevWalkException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    reader.close();
    project.close();
  }

  /** Cairn's own files are neither the project's code nor work on it. */
  static boolean isOwnFile(String path) {
    return path.startsWith(STORE);
  }

  RevWalk walk() {
    RevWalk walk = new RevWalk(reader);
    walk.setRetainBody(false);
    return walk;
  }

  /** Empty unless the text is the id, whole or abbreviated, of one commit. */
  Optional<RevCommit> find(RevWalk walk, String id) throws IOException {
    try {
      ObjectId found = AbbreviatedObjectId.isId(id) ? project.git().resolve(id) : null;
      return found == null ? Optional.empty() : Optional.of(walk.parseCommit(found));
    } catch (MissingObjectException | IncorrectObjectTypeException | AmbiguousObjectException e) {
      return Optional.empty();
    }
  }

  /** A walk through the files of the project's folder, in the trees that the caller adds. */
  TreeWalk files() {
    TreeWalk files = new TreeWalk(reader);
    files.setRecursive(true);
    files.setFilter(
        project.prefix().isEmpty() ? TreeFilter.ALL : PathFilter.create(project.prefix()));
    return files;
  }

  String projectPath(String repositoryPath) {
    return project.inProject(repositoryPath).orElse("");
  }

  List<String> paths() throws IOException {
    return new ArrayList<>(blobIds().keySet());
  }

  /** By path. */
  Map<String, String> blobIds() throws IOException {
    Map<String, String> ids = new LinkedHashMap<>();
    try (RevWalk walk = walk();
        TreeWalk files = files()) {
      files.addTree(walk.parseCommit(commit).getTree());
      while (files.next()) {
        ids.put(projectPath(files.getPathString()), files.getObjectId(0).name());
      }
    }
    ids.keySet().removeIf(Snapshot::isOwnFile);
    return ids;
  }

  Optional<byte[]> content(String path) throws IOException {
    return isOwnFile(path) ? Optional.empty() : contentFromRoot(project.prefix() + path);
  }

  /** Empty if there is no such plain file, or it is too large. */
  Optional<byte[]> contentFromRoot(String path) throws IOException {
    try (RevWalk walk = walk();
        TreeWalk file = TreeWalk.forPath(reader, path, walk.parseCommit(commit).getTree())) {
      if (file == null || (file.getRawMode(0) & FileMode.TYPE_MASK) != FileMode.TYPE_FILE) {
        return Optional.empty();
      }
      ObjectLoader blob = reader.open(file.getObjectId(0));
      return blob.getSize() > TrackedFiles.MAX_BYTES
          ? Optional.empty()
          : Optional.of(blob.getCachedBytes(TrackedFiles.MAX_BYTES));
    }
  }

  /** The last commit on the line of first parents before a time, or else the first of all. */
  Snapshot before(Instant time) throws IOException {
    try (RevWalk walk = walk()) {
      RevCommit at = walk.parseCommit(commit);
      while (at.getCommitTime() >= time.getEpochSecond() && at.getParentCount() > 0) {
        at = walk.parseCommit(at.getParent(0));
      }
      return new Snapshot(project, reader, at);
    }
  }

  List<String> subjects(int most) throws IOException {
    List<String> subjects = new ArrayList<>();
    try (RevWalk walk = new RevWalk(reader)) {
      walk.markStart(walk.parseCommit(commit));
      for (RevCommit at = walk.next(); at != null && subjects.size() < most; at = walk.next()) {
        subjects.add(at.getShortMessage());
      }
    }
    return subjects;
  }

  /** Those that the repository lacks are left out. */
  Map<String, Instant> commitTimes(Set<String> ids) throws IOException {
    Map<String, Instant> times = new HashMap<>();
    try (RevWalk walk = walk()) {
      for (String id : ids) {
        find(walk, id).ifPresent(it -> times.put(id, Instant.ofEpochSecond(it.getCommitTime())));
      }
    }
    return times;
  }
}
