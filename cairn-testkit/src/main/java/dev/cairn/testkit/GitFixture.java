package dev.cairn.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeCommand.FastForwardMode;
import org.eclipse.jgit.api.MergeResult;
import org.eclipse.jgit.api.ResetCommand.ResetType;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * Builds a real Git repository for a test. The same steps give the same commit ids on any machine,
 * whatever its Git config, and nothing needs closing.
 *
 * <pre>{@code
 * GitFixture repo = GitFixture.init(dir);
 * String tried = repo.write("cache.js", "lru()").commit("Cache responses");
 * repo.revert(tried, "It served stale prices.");
 * }</pre>
 */
public final class GitFixture {
  /** When the first commit is made; each later one comes an hour after the last. */
  public static final Instant START = Instant.parse("2024-01-01T00:00:00Z");

  private final Path dir;
  private Instant time = START;
  private String author = "author1";

  private GitFixture(Path dir) {
    this.dir = dir;
  }

  /** A repository without commits, on the branch {@code main}. */
  public static GitFixture init(Path dir) {
    unchecked(
        () -> {
          try (Git git = Git.init().setDirectory(dir.toFile()).setInitialBranch("main").call()) {
            return configure(git);
          }
        });
    return new GitFixture(dir);
  }

  public Path dir() {
    return dir;
  }

  /** Writes a file in the working tree, with its folders. */
  public GitFixture write(String path, String content) {
    unchecked(() -> Files.writeString(withFolders(path), content));
    return this;
  }

  public GitFixture delete(String path) {
    if (!unchecked(() -> Files.deleteIfExists(dir.resolve(path)))) {
      throw new IllegalArgumentException("No such file: " + path);
    }
    return this;
  }

  public GitFixture move(String from, String to) {
    unchecked(() -> Files.move(dir.resolve(from), withFolders(to)));
    return this;
  }

  /** Stages the changes under the given paths, or all changes if none is given. */
  public GitFixture stage(String... paths) {
    for (String path : paths.length == 0 ? List.of(".") : List.of(paths)) {
      git(git -> git.add().addFilepattern(path).call());
      git(git -> git.add().addFilepattern(path).setUpdate(true).call());
    }
    return this;
  }

  /** Names the author of the commits that follow. */
  public GitFixture by(String name) {
    author = name;
    return this;
  }

  /** Sets the time of the next commit. */
  public GitFixture at(Instant when) {
    time = when;
    return this;
  }

  /** Commits every change in the working tree, even none, and returns the commit's id. */
  public String commit(String message) {
    stage();
    PersonIdent who = new PersonIdent(author, author + "@example.com", time, ZoneOffset.UTC);
    time = time.plus(Duration.ofHours(1));
    return git(git -> git.commit().setMessage(message).setAuthor(who).setCommitter(who).call())
        .name();
  }

  /** Reverts a commit with Git's usual message, followed by the reason unless that is empty. */
  public String revert(String commit, String reason) {
    RevCommit target = git(git -> git.getRepository().parseCommit(resolve(git, commit)));
    String usual =
        "Revert \"" + target.getShortMessage() + "\"\n\nThis reverts commit " + target.name();
    return undo(commit).commit(usual + ".\n" + (reason.isEmpty() ? "" : "\n" + reason + "\n"));
  }

  /** Takes a commit's changes back in the working tree, without committing. */
  public GitFixture undo(String commit) {
    String before = head();
    if (git(git -> git.revert().include(resolve(git, commit)).call()) == null) {
      throw new IllegalStateException("Reverting " + commit + " conflicts");
    }
    git(git -> git.reset().setMode(ResetType.SOFT).setRef(before).call());
    return this;
  }

  /** Starts a branch at HEAD and checks it out. */
  public GitFixture branch(String name) {
    git(git -> git.checkout().setCreateBranch(true).setName(name).call());
    return this;
  }

  /** Checks out a branch, or detaches HEAD at a commit. */
  public GitFixture checkout(String revision) {
    git(git -> git.checkout().setName(revision).call());
    return this;
  }

  /** Moves the current branch to a commit and discards every change. */
  public GitFixture resetTo(String revision) {
    git(git -> git.reset().setMode(ResetType.HARD).setRef(revision).call());
    return this;
  }

  /** Merges a revision with a merge commit, and returns that commit's id. */
  public String merge(String revision, String message) {
    MergeResult result =
        git(
            git ->
                git.merge()
                    .include(resolve(git, revision))
                    .setFastForward(FastForwardMode.NO_FF)
                    .setCommit(false)
                    .call());
    if (!result.getMergeStatus().isSuccessful()) {
      throw new IllegalStateException("Merging " + revision + ": " + result.getMergeStatus());
    }
    return commit(message);
  }

  public GitFixture cloneTo(Path target) {
    unchecked(
        () -> {
          try (Git git =
              Git.cloneRepository()
                  .setURI(dir.toUri().toString())
                  .setDirectory(target.toFile())
                  .setNoCheckout(true)
                  .call()) {
            configure(git);
            String branch = git(origin -> origin.getRepository().getBranch());
            git.branchCreate()
                .setName(branch)
                .setStartPoint("origin/" + branch)
                .setForce(true)
                .call();
            git.getRepository().updateRef("HEAD").link("refs/heads/" + branch);
            return git.reset().setMode(ResetType.HARD).call();
          }
        });
    return new GitFixture(target).at(time);
  }

  /** Adds a linked worktree on a new branch, as {@code git worktree add -b} does. */
  public GitFixture worktree(Path target, String branch) {
    git(git -> git.branchCreate().setName(branch).call());
    String admin = ".git/worktrees/" + branch;
    write(admin + "/HEAD", "ref: refs/heads/" + branch + "\n");
    write(admin + "/commondir", "../..\n");
    write(admin + "/gitdir", target.toAbsolutePath().resolve(".git") + "\n");
    return new GitFixture(target)
        .at(time)
        .write(".git", "gitdir: " + dir.toAbsolutePath().resolve(admin) + "\n")
        .resetTo("HEAD");
  }

  public String head() {
    return git(git -> resolve(git, "HEAD")).name();
  }

  /** The paths that {@code git status} would list. */
  public Set<String> dirtyPaths() {
    var status = git(git -> git.status().call());
    Set<String> paths = new TreeSet<>(status.getUncommittedChanges());
    paths.addAll(status.getUntracked());
    return paths;
  }

  private Path withFolders(String path) throws IOException {
    Path file = dir.resolve(path);
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    return file;
  }

  private static ObjectId resolve(Git git, String revision) throws IOException {
    return Objects.requireNonNull(git.getRepository().resolve(revision), revision);
  }

  /** Overrides each setting of the user's that could change a commit. */
  private static StoredConfig configure(Git git) throws IOException {
    StoredConfig config = git.getRepository().getConfig();
    String nowhere = git.getRepository().getDirectory().toPath().resolve("none").toString();
    for (String key : List.of("excludesFile", "attributesFile", "hooksPath")) {
      config.setString("core", null, key, nowhere);
    }
    config.setBoolean("core", null, "autocrlf", false);
    config.setBoolean("commit", null, "gpgSign", false);
    config.setInt("gc", null, "auto", 0);
    config.save();
    return config;
  }

  private <T> T git(Command<T> command) {
    return unchecked(
        () -> {
          try (Git git = Git.open(dir.toFile())) {
            return command.run(git);
          }
        });
  }

  private static <T> T unchecked(Step<T> step) {
    try {
      return step.run();
    } catch (IOException | GitAPIException e) {
      throw new IllegalStateException(e);
    }
  }

  private interface Step<T> {
    T run() throws IOException, GitAPIException;
  }

  private interface Command<T> {
    T run(Git git) throws IOException, GitAPIException;
  }
}
