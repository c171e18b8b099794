package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.git.ProjectRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.AbstractTreeIterator;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** Compares commits, the index and the working tree within the project's folder. */
final class RepositoryDiff {
  private static final int OLD = 0;
  private static final int NEW = 1;
  private static final int WORKING = 2;

  private final ProjectRepository project;
  private final Repository git;
  private final ObjectReader reader;
  private final Revisions revisions;
  private final ManifestReader manifests;

  private RepositoryDiff(ProjectRepository project, ObjectReader reader, ManifestReader manifests) {
    this.manifests = manifests;
    this.project = project;
    this.git = project.git();
    this.reader = reader;
    this.revisions = new Revisions(git, reader);
  }

  static Change read(
      Path projectDir, ChangeScope scope, Optional<Path> indexFile, ManifestReader manifests) {
    try (ProjectRepository project =
            ProjectRepository.open(projectDir).orElseThrow(RepositoryDiff::noRepository);
        ObjectReader reader = project.git().newObjectReader()) {
      return new RepositoryDiff(project, reader, manifests).read(scope, indexFile);
    } catch (IOException | JGitInternalException | RevWalkException e) {
      throw ProjectRepository.unreadable(e);
    }
  }

  static Map<String, List<ChangedFile>> madeBy(
      Path projectDir, Collection<String> commits, ManifestReader manifests) {
    Map<String, List<ChangedFile>> made = new HashMap<>();
    Optional<ProjectRepository> opened = ProjectRepository.open(projectDir);
    if (opened.isPresent()) {
      try (ProjectRepository project = opened.get();
          ObjectReader reader = project.git().newObjectReader()) {
        RepositoryDiff diff = new RepositoryDiff(project, reader, manifests);
        commits.forEach(commit -> diff.madeBy(commit).ifPresent(files -> made.put(commit, files)));
      }
    }
    return made;
  }

  private Change read(ChangeScope scope, Optional<Path> indexFile) throws IOException {
    ChangeBuilder change = new ChangeBuilder(manifests);
    if (scope instanceof ChangeScope.Range range) {
      RevCommit to = revisions.commit(range.to());
      compare(treeOf(revisions.forkPoint(range)), treeOf(to), change);
    } else if (scope instanceof ChangeScope.Index) {
      compare(head(), index(indexFile), change);
    } else {
      compareWorkingTree(index(indexFile), change);
    }
    return change.build(project.prefix());
  }

  private Optional<List<ChangedFile>> madeBy(String commit) {
    try {
      RevCommit child = revisions.commit(commit);
      if (child.getParentCount() == 0) {
        return Optional.empty(); // Also the oldest commit of a shallow clone.
      }
      ChangeBuilder change = new ChangeBuilder(manifests);
      compare(treeOf(revisions.commit(child.getParent(0).name())), treeOf(child), change);
      return Optional.of(change.build(project.prefix()).files());
    } catch (IOException | CairnException e) {
      return Optional.empty();
    }
  }

  private void compare(AbstractTreeIterator old, AbstractTreeIterator now, ChangeBuilder change)
      throws IOException {
    try (TreeWalk walk = walk(old, now)) {
      walk.setFilter(AndTreeFilter.create(walk.getFilter(), TreeFilter.ANY_DIFF));
      walk.setRecursive(true);
      while (walk.next()) {
        DirCacheEntry staged = now instanceof DirCacheIterator ? staged(walk) : null;
        if (staged == null || staged.isMerged()) {
          addStored(walk, change);
        } else if (staged.getStage() == DirCacheEntry.STAGE_2) {
          throw new CairnException(
              CairnException.Code.GIT,
              Message.of(
                  "{0} has a merge conflict. Resolve it and stage the file.",
                  Text.oneLine(walk.getPathString())));
        }
      }
    }
  }

  private void compareWorkingTree(DirCacheIterator index, ChangeBuilder change) throws IOException {
    FileTreeIterator files = new FileTreeIterator(git);
    try (TreeWalk walk = walk(head(), index, files)) {
      walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
      files.setDirCacheIterator(walk, NEW);
      while (walk.next()) {
        FileTreeIterator file = walk.getTree(WORKING, FileTreeIterator.class);
        boolean tracked = walk.getRawMode(OLD) != 0 || walk.getRawMode(NEW) != 0;
        if (!tracked && (file == null || file.isEntryIgnored())) {
          continue;
        }
        if (walk.isSubtree()) {
          walk.enterSubtree();
        } else {
          addWorking(walk, file, change);
        }
      }
    }
  }

  private void addWorking(TreeWalk walk, @Nullable FileTreeIterator file, ChangeBuilder change)
      throws IOException {
    DirCacheEntry staged = staged(walk);
    if (walk.getRawMode(WORKING) == FileMode.TYPE_GITLINK) {
      return;
    }
    if (staged != null && staged.isMerged() && isAsStaged(file, staged)) {
      addStored(walk, change);
    } else if (file != null || walk.getRawMode(OLD) != 0) {
      add(walk, file == null ? FileVersion.ABSENT : onDisk(file), change);
    }
  }

  /** A sparse checkout leaves files out without deleting them. */
  private boolean isAsStaged(@Nullable FileTreeIterator file, DirCacheEntry staged)
      throws IOException {
    return staged.isSkipWorkTree() || (file != null && !file.isModified(staged, true, reader));
  }

  private void addStored(TreeWalk walk, ChangeBuilder change) throws IOException {
    if (!walk.idEqual(OLD, NEW)) {
      add(walk, stored(walk, NEW), change);
    }
  }

  private void add(TreeWalk walk, FileVersion after, ChangeBuilder change) throws IOException {
    Optional<String> path = project.inProject(walk.getPathString());
    if (path.isPresent()) {
      change.add(path.get(), stored(walk, OLD), after);
    }
  }

  private FileVersion stored(TreeWalk walk, int side) throws IOException {
    if (walk.getFileMode(side).getObjectType() != Constants.OBJ_BLOB) {
      return FileVersion.ABSENT;
    }
    ObjectLoader blob = reader.open(walk.getObjectId(side), Constants.OBJ_BLOB);
    return blob.getSize() > FileVersion.MAX_BYTES
        ? FileVersion.TOO_LARGE
        : FileVersion.of(blob.getCachedBytes(FileVersion.MAX_BYTES));
  }

  /** A link is read as Git reads it, and never followed. */
  private static FileVersion onDisk(FileTreeIterator file) throws IOException {
    Path path = file.getEntryFile().toPath();
    if (Files.isSymbolicLink(path)) {
      return FileVersion.of(Files.readSymbolicLink(path).toString());
    }
    if (!Files.isRegularFile(path)) {
      return FileVersion.ABSENT;
    }
    return Files.size(path) > FileVersion.MAX_BYTES
        ? FileVersion.TOO_LARGE
        : FileVersion.of(Files.readAllBytes(path));
  }

  private static @Nullable DirCacheEntry staged(TreeWalk walk) {
    DirCacheIterator index = walk.getTree(NEW, DirCacheIterator.class);
    return index == null ? null : index.getDirCacheEntry();
  }

  private TreeWalk walk(AbstractTreeIterator... sides) {
    TreeWalk walk = new TreeWalk(git, reader);
    for (AbstractTreeIterator side : sides) {
      walk.addTree(side);
    }
    if (!project.prefix().isEmpty()) {
      walk.setFilter(PathFilter.create(project.prefix()));
    }
    return walk;
  }

  private AbstractTreeIterator head() throws IOException {
    ObjectId head = git.resolve(Constants.HEAD);
    return head == null ? new EmptyTreeIterator() : treeOf(revisions.commit(head.name()));
  }

  private AbstractTreeIterator treeOf(RevCommit commit) throws IOException {
    return new CanonicalTreeParser(null, reader, commit.getTree());
  }

  private DirCacheIterator index(Optional<Path> indexFile) throws IOException {
    if (indexFile.isEmpty()) {
      return new DirCacheIterator(git.readDirCache());
    }
    Path file = git.getWorkTree().toPath().resolve(indexFile.get());
    return new DirCacheIterator(DirCache.read(file.toFile(), git.getFS()));
  }

  private static CairnException noRepository() {
    return new CairnException(
        CairnException.Code.GIT,
        Message.of(
            "The project is in no Git repository, so it has no change to check. Run: git init"));
  }
}
