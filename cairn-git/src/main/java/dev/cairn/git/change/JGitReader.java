package dev.cairn.git.change;

import dev.cairn.domain.repository.internal.Head;
import dev.cairn.git.ProjectRepository;
import dev.cairn.git.change.FilePair.Side;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.treewalk.AbstractTreeIterator;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/** Reads the usual kinds of repository where there is no {@code git} to ask. */
final class JGitReader implements RepositoryReader {
  private static final int OLD = 0;
  private static final int NEW = 1;
  private static final int WORKING = 2;

  private final ProjectRepository project;
  private final Repository git;
  private final ObjectReader reader;
  private final Optional<String> indexFile;

  /** The index's file, if it is relative, starts at the repository's top. */
  JGitReader(ProjectRepository project, Optional<String> indexFile) {
    this.project = project;
    this.indexFile = indexFile;
    git = project.git();
    reader = git.newObjectReader();
  }

  @Override
  public Optional<Head> head() throws IOException {
    Ref head = git.exactRef(Constants.HEAD);
    if (head == null || head.getObjectId() == null) {
      return Optional.empty();
    }
    String branch = head.isSymbolic() ? Repository.shortenRefName(head.getTarget().getName()) : "";
    return Optional.of(new Head(head.getObjectId().name(), branch));
  }

  @Override
  public Optional<String> commit(String revision) throws IOException {
    try (RevWalk walk = new RevWalk(reader)) {
      ObjectId id = git.resolve(revision.replaceFirst("^@(?=$|[~^])", Constants.HEAD));
      return id == null ? Optional.empty() : Optional.of(walk.parseCommit(id).name());
    } catch (MissingObjectException
        | IncorrectObjectTypeException
        | AmbiguousObjectException
        | RevisionSyntaxException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> mergeBase(String one, String other) throws IOException {
    try (RevWalk walk = new RevWalk(reader)) {
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(walk.parseCommit(ObjectId.fromString(one)));
      walk.markStart(walk.parseCommit(ObjectId.fromString(other)));
      return Optional.ofNullable(walk.next()).map(RevCommit::name);
    }
  }

  @Override
  public Map<String, FilePair> between(String from, String to) throws IOException {
    return compare(treeOf(from), treeOf(to));
  }

  @Override
  public Map<String, FilePair> staged() throws IOException {
    return compare(headTree(), new DirCacheIterator(index()));
  }

  private Map<String, FilePair> compare(AbstractTreeIterator old, AbstractTreeIterator now)
      throws IOException {
    Map<String, FilePair> pairs = new TreeMap<>();
    try (TreeWalk walk = walk(old, now)) {
      walk.setFilter(AndTreeFilter.create(walk.getFilter(), TreeFilter.ANY_DIFF));
      walk.setRecursive(true);
      while (walk.next()) {
        DirCacheEntry staged = now instanceof DirCacheIterator ? indexEntry(walk) : null;
        if (staged != null && !staged.isMerged()) {
          throw RepositoryReader.conflictIn(walk.getPathString());
        }
        put(
            pairs,
            walk,
            staged != null && staged.isIntentToAdd() ? Side.ABSENT : stored(walk, NEW));
      }
    }
    return pairs;
  }

  @Override
  public Map<String, FilePair> uncommitted() throws IOException {
    Map<String, FilePair> pairs = new TreeMap<>();
    FileTreeIterator files = new FileTreeIterator(git);
    try (TreeWalk walk = walk(headTree(), new DirCacheIterator(index()), files)) {
      walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
      files.setDirCacheIterator(walk, NEW);
      while (walk.next()) {
        FileTreeIterator file = walk.getTree(WORKING, FileTreeIterator.class);
        boolean tracked = walk.getRawMode(OLD) != 0 || walk.getRawMode(NEW) != 0;
        if (!tracked && (file == null || file.isEntryIgnored())) {
          continue;
        }
        if (walk.isSubtree() && file != null && !file.getEntryFile().canRead()) {
          put(pairs, walk, Side.onDisk(file.getEntryFile().toPath()));
        } else if (walk.isSubtree()) {
          walk.enterSubtree();
        } else if (walk.getRawMode(WORKING) != FileMode.TYPE_GITLINK) {
          put(pairs, walk, working(walk, file));
        }
      }
    }
    return pairs;
  }

  /** A sparse checkout leaves files out without deleting them. */
  private Side working(TreeWalk walk, @Nullable FileTreeIterator file) throws IOException {
    DirCacheEntry staged = indexEntry(walk);
    if (staged != null
        && staged.isMerged()
        && !staged.isIntentToAdd()
        && (staged.isSkipWorkTree()
            || (file != null
                && file.getEntryFile().canRead()
                && !file.isModified(staged, true, reader)))) {
      return stored(walk, NEW);
    }
    return file == null ? Side.ABSENT : Side.onDisk(file.getEntryFile().toPath());
  }

  @Override
  public Optional<FileVersion> blob(String id) throws IOException {
    try {
      ObjectLoader blob = reader.open(ObjectId.fromString(id), Constants.OBJ_BLOB);
      return Optional.of(
          blob.getSize() > FileVersion.MAX_BYTES
              ? FileVersion.TOO_LARGE
              : FileVersion.of(blob.getCachedBytes(FileVersion.MAX_BYTES)));
    } catch (MissingObjectException e) {
      return Optional.empty();
    }
  }

  @Override
  public boolean leavesOut(String folder) throws IOException {
    return List.of(index().getEntriesWithin(project.prefix() + folder)).stream()
        .anyMatch(DirCacheEntry::isSkipWorkTree);
  }

  @Override
  public void close() {
    reader.close();
    project.close();
  }

  private void put(Map<String, FilePair> pairs, TreeWalk walk, Side after) {
    FilePair pair = new FilePair(stored(walk, OLD), after);
    if (!pair.isSame()) {
      project.inProject(walk.getPathString()).ifPresent(path -> pairs.putIfAbsent(path, pair));
    }
  }

  private static Side stored(TreeWalk walk, int side) {
    return walk.getFileMode(side).getObjectType() == Constants.OBJ_BLOB
        ? Side.stored(walk.getObjectId(side).name())
        : Side.ABSENT;
  }

  private static @Nullable DirCacheEntry indexEntry(TreeWalk walk) {
    DirCacheIterator index = walk.getTree(NEW, DirCacheIterator.class);
    return index == null ? null : index.getDirCacheEntry();
  }

  private TreeWalk walk(AbstractTreeIterator... sides) {
    TreeWalk walk =
        new TreeWalk(git, reader) {
          /** JGit would start whatever filter the repository's config names. */
          @Override
          public @Nullable String getFilterCommand(String type) {
            return null;
          }
        };
    for (AbstractTreeIterator side : sides) {
      walk.addTree(side);
    }
    if (!project.prefix().isEmpty()) {
      walk.setFilter(PathFilter.create(project.prefix()));
    }
    return walk;
  }

  private AbstractTreeIterator headTree() throws IOException {
    ObjectId head = git.resolve(Constants.HEAD);
    return head == null ? new EmptyTreeIterator() : treeOf(head.name());
  }

  private AbstractTreeIterator treeOf(String commit) throws IOException {
    try (RevWalk walk = new RevWalk(reader)) {
      return new CanonicalTreeParser(null, reader, walk.parseTree(ObjectId.fromString(commit)));
    }
  }

  private DirCache index() throws IOException {
    return indexFile.isEmpty()
        ? git.readDirCache()
        : DirCache.read(git.getWorkTree().toPath().resolve(indexFile.get()).toFile(), git.getFS());
  }
}
