package dev.cairn.git.checkout;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** One commit of a project's repository, open for the length of one query. */
record Snapshot(ProjectRepository project, ObjectReader reader, ObjectId commit) {

  /** Something to find out about a snapshot. */
  interface Query<T> {
    T ask(Snapshot snapshot) throws IOException;
  }

  private static final String STORE = ".cairn/";

  /** Empty if the repository cannot be read: a hint about age is not worth failing a read for. */
  static <T> Optional<T> ask(Path projectDir, String commit, Query<T> query) {
    try {
      Optional<ProjectRepository> opened = ProjectRepository.open(projectDir);
      if (opened.isEmpty()) {
        return Optional.empty();
      }
      try (ProjectRepository project = opened.get();
          ObjectReader reader = project.git().newObjectReader()) {
        return Optional.of(query.ask(new Snapshot(project, reader, ObjectId.fromString(commit))));
      }
    } catch (IOException | CairnException | RevWalkException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** HEAD as JGit reads it, for a repository whose refs are not plain files. */
  static Optional<Head> head(Path projectDir) {
    return ask(projectDir, ObjectId.zeroId().name(), Snapshot::checkedOut).flatMap(head -> head);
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

  Map<String, ObjectId> tracked() throws IOException {
    Map<String, ObjectId> tracked = new LinkedHashMap<>();
    try (RevWalk walk = walk();
        TreeWalk files = files()) {
      files.addTree(walk.parseCommit(commit).getTree());
      while (files.next()) {
        tracked.put(projectPath(files.getPathString()), files.getObjectId(0));
      }
    }
    return tracked;
  }

  int countFiles(String pattern) throws IOException {
    PathPatterns wanted = new PathPatterns(List.of(pattern));
    return (int)
        tracked().keySet().stream()
            .filter(path -> !isOwnFile(path) && !wanted.matching(path).isEmpty())
            .count();
  }

  /** The declared dependencies, as {@link DependencyWords} words them. */
  List<String> declared(ManifestReader manifests) throws IOException {
    DependencyWords declared = new DependencyWords();
    for (Map.Entry<String, ObjectId> file : tracked().entrySet()) {
      if (manifests.declaresDependencies(file.getKey())
          && reader.has(file.getValue(), Constants.OBJ_BLOB)) {
        declared.add(manifests, file.getKey(), content(file.getValue()));
      }
    }
    return declared.words();
  }

  /** The text of a file at the repository's root; empty if there is none. */
  String rootFile(String name) throws IOException {
    try (RevWalk walk = walk();
        TreeWalk file = TreeWalk.forPath(reader, name, walk.parseCommit(commit).getTree())) {
      return file == null || (file.getRawMode(0) & FileMode.TYPE_MASK) != FileMode.TYPE_FILE
          ? ""
          : new String(content(file.getObjectId(0)), StandardCharsets.UTF_8);
    }
  }

  /** Each commit's time in seconds, or an empty word for one that the repository lacks. */
  List<String> commitSeconds(List<String> ids) throws IOException {
    List<String> seconds = new ArrayList<>();
    try (RevWalk walk = walk()) {
      for (String id : ids) {
        seconds.add(
            find(walk, id).map(found -> Integer.toString(found.getCommitTime())).orElse(""));
      }
    }
    return seconds;
  }

  private byte[] content(ObjectId blob) throws IOException {
    ObjectLoader loader = reader.open(blob);
    return loader.getSize() > DependencyWords.MAX_BYTES
        ? new byte[0]
        : loader.getCachedBytes(DependencyWords.MAX_BYTES);
  }

  private Optional<Head> checkedOut() throws IOException {
    Ref head = project.git().exactRef(Constants.HEAD);
    if (head == null || head.getObjectId() == null) {
      return Optional.empty();
    }
    String branch = head.isSymbolic() ? Repository.shortenRefName(head.getTarget().getName()) : "";
    return Optional.of(new Head(head.getObjectId().name(), branch));
  }
}
