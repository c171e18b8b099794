package dev.cairn.git;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** A Git work tree, found by reading a few small files. No JGit class is loaded. */
public final class WorkTree {

  /**
   * What sets a linked worktree apart.
   *
   * @param name the name under which its repository knows it, unique there
   * @param mainRoot the main work tree, or the repository itself if that is bare
   */
  public record Link(String name, Path mainRoot) {}

  private static final String GIT = ".git";
  private static final String POINTER = "gitdir:";

  private final Path root;
  private final Path gitDir;
  private final Path commonDir;

  private WorkTree(Path root, Path gitDir, Path commonDir) {
    this.root = root;
    this.gitDir = gitDir;
    this.commonDir = commonDir;
  }

  /** The nearest work tree at or above a folder, with links resolved; empty outside Git. */
  public static Optional<WorkTree> around(Path folder) {
    try {
      for (Path top = folder.toRealPath(); top != null; top = top.getParent()) {
        if (top.resolve(GIT).toFile().exists()) {
          return at(top);
        }
      }
      return Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  public Path root() {
    return root;
  }

  /** Empty for a main work tree, and for a submodule's. */
  public Optional<Link> link() {
    if (gitDir.equals(commonDir)) {
      return Optional.empty();
    }
    Path parent = commonDir.getParent();
    Path mainRoot = parent != null && commonDir.endsWith(GIT) ? parent : commonDir;
    return Optional.of(new Link(String.valueOf(gitDir.getFileName()), mainRoot));
  }

  /** Where this work tree keeps its HEAD. */
  public Path gitDir() {
    return gitDir;
  }

  /** Where the repository keeps the refs that all its work trees share. */
  public Path commonDir() {
    return commonDir;
  }

  private static Optional<WorkTree> at(Path root) throws IOException {
    Path gitDir = root.resolve(GIT);
    String pointer = GitFiles.read(gitDir);
    if (pointer.startsWith(POINTER)) {
      gitDir = root.resolve(pointer.substring(POINTER.length()).strip()).toRealPath();
    }
    if (!gitDir.resolve("HEAD").toFile().exists()) {
      return Optional.empty();
    }
    String common = GitFiles.read(gitDir.resolve("commondir"));
    return Optional.of(
        new WorkTree(
            root, gitDir, common.isEmpty() ? gitDir : gitDir.resolve(common).toRealPath()));
  }
}
