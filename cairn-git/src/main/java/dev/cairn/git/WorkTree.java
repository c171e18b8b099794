package dev.cairn.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A Git work tree or bare repository, found by reading a few small files. It loads no JGit. */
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
        WorkTree bare = new WorkTree(top, top, top);
        if (top.resolve("HEAD").toFile().isFile() && bare.isBare()) {
          return Optional.of(bare);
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

  /**
   * Empty for a main work tree and a submodule's. A folder that points at a bare one has no name.
   */
  public Optional<Link> link() {
    if (gitDir.equals(commonDir)) {
      boolean aboveBare = !root.equals(gitDir) && !gitDir.endsWith(GIT) && isBare();
      return aboveBare ? Optional.of(new Link("", gitDir)) : Optional.empty();
    }
    Path parent = commonDir.getParent();
    Path mainRoot = parent != null && commonDir.endsWith(GIT) ? parent : commonDir;
    return Optional.of(new Link(String.valueOf(gitDir.getFileName()), mainRoot));
  }

  /** The folder as Git names it, with a final slash; empty at the root and in a bare repository. */
  public String prefixOf(Path folder) {
    try {
      String relative =
          root.relativize(folder.toRealPath()).toString().replace(File.separatorChar, '/');
      return relative.isEmpty() || root.equals(gitDir) ? "" : relative + "/";
    } catch (IOException e) {
      throw ProjectRepository.unreadable(e);
    }
  }

  /**
   * Also the folder above a {@code .bare} one that only points at it, but none of its worktrees.
   */
  public boolean isBare() {
    return gitDir.equals(commonDir) && settings("core", "bare").contains("true");
  }

  public boolean isShallow() {
    return commonDir.resolve("shallow").toFile().exists();
  }

  public boolean isPartial() {
    return settings("remote", "promisor").contains("true")
        || !settings("extensions", "partialclone").isEmpty();
  }

  /** The patterns stay when a sparse checkout is ended, so only the index can tell for sure. */
  public boolean maybeSparse() {
    return gitDir.resolve("info/sparse-checkout").toFile().exists();
  }

  /** Whether the refs are in Git's binary format, and not in plain files. */
  public boolean usesReftable() {
    return commonDir.resolve("reftable").toFile().isDirectory();
  }

  public boolean usesSha256() {
    return settings("extensions", "objectformat").contains("sha256");
  }

  /** The other parents of the merge that is under way. */
  public List<String> mergeHeads() {
    String heads = GitFiles.read(gitDir.resolve("MERGE_HEAD"));
    return heads.isEmpty() ? List.of() : List.of(heads.split("\n", -1));
  }

  public List<String> remoteUrls() {
    return settings("remote", "url");
  }

  /** Differs in a repository that was made or cloned anew. Git writes a description only then. */
  public String birthStamp() {
    long described = commonDir.resolve("description").toFile().lastModified();
    return Long.toString(
        described != 0 ? described : commonDir.resolve("config").toFile().lastModified());
  }

  /** The roots of the repository's linked worktrees. */
  public List<Path> linkedRoots() {
    List<Path> roots = new ArrayList<>();
    File[] links = commonDir.resolve("worktrees").toFile().listFiles();
    for (File link : links == null ? new File[0] : links) {
      String pointer = GitFiles.read(link.toPath().resolve("gitdir"));
      if (!pointer.isEmpty()) {
        roots.add(link.toPath().resolve(pointer).resolve("..").normalize());
      }
    }
    return roots;
  }

  /** A key's values, as Git itself writes them into the repository's config. */
  private List<String> settings(String section, String key) {
    List<String> values = new ArrayList<>();
    boolean inSection = false;
    for (String line : GitFiles.read(commonDir.resolve("config")).split("\n", -1)) {
      int equals = line.indexOf('=');
      if (line.startsWith("[")) {
        inSection = line.startsWith(section, 1);
      } else if (inSection
          && equals > 0
          && line.substring(0, equals).strip().equalsIgnoreCase(key)) {
        values.add(line.substring(equals + 1).strip());
      }
    }
    return values;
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
