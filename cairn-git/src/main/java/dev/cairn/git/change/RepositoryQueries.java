package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.git.ProjectRepository;
import dev.cairn.git.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Asks the project's repository about its index, working tree and revisions: through {@code git},
 * and through JGit where that is missing, too old or unwilling, as in another user's repository.
 */
public final class RepositoryQueries {
  interface Query<T> {
    T ask(RepositoryReader git) throws IOException;
  }

  private final Path projectDir;
  private final Map<String, String> environment;

  /** The environment says where {@code git} is and, in a commit hook, which index is committed. */
  public RepositoryQueries(Path projectDir, Map<String, String> environment) {
    this.projectDir = projectDir;
    this.environment = environment;
  }

  /** Empty before the first commit. */
  public Optional<Head> head() {
    return ask(RepositoryReader::head);
  }

  /** The id of the commit that a revision names. */
  public Optional<String> commit(String revision) {
    return ask(git -> git.commit(revision));
  }

  /**
   * Where a range's ends parted, its base and its end; none unless the store differs among them.
   */
  public List<String> commitsOfStore(ChangeScope.Range range) {
    return ask(
        git -> {
          Optional<String> from = git.commit(range.from());
          Optional<String> to = git.commit(range.to());
          Optional<String> fork =
              from.isEmpty() || to.isEmpty()
                  ? Optional.empty()
                  : git.mergeBase(from.get(), to.get());
          boolean differs =
              fork.isPresent()
                  && (changesStore(git, fork.get(), to.get())
                      || changesStore(git, fork.get(), from.get()));
          return differs ? List.of(fork.get(), from.get(), to.get()) : List.<String>of();
        });
  }

  private static boolean changesStore(RepositoryReader git, String from, String to)
      throws IOException {
    return !from.equals(to)
        && Lists.any(
            git.between(from, to).keySet(),
            path -> path.startsWith(".cairn/memory/") || path.startsWith(".cairn/config."));
  }

  /** The staged, changed and untracked files. */
  public Set<String> uncommittedFiles() {
    return ask(RepositoryReader::uncommitted).keySet();
  }

  /** Whether a sparse checkout leaves out a tracked file below this folder of the project. */
  public boolean leavesOut(String folder) {
    return WorkTree.around(projectDir).filter(WorkTree::maybeSparse).isPresent()
        && ask(git -> git.leavesOut(folder));
  }

  /** The author of the next commit, as far as it was set: Git's guesses name nobody. */
  public String identity() {
    String address = author("GIT_AUTHOR_EMAIL", "user.email");
    return (author("GIT_AUTHOR_NAME", "user.name")
            + (address.isEmpty() ? "" : " <" + address + ">"))
        .strip();
  }

  private String author(String variable, String key) {
    String given = environment.getOrDefault(variable, "");
    Optional<GitProgram> git =
        GitProgram.find(
            environment, WorkTree.around(projectDir).map(WorkTree::root).orElse(projectDir));
    try {
      return given.isBlank() && git.isPresent()
          ? git.get().run("config", "--get", key).answer().map(GitProgramReader::text).orElse("")
          : given;
    } catch (IOException e) {
      return "";
    }
  }

  <T> T ask(Query<T> query) {
    WorkTree tree = tree();
    Optional<GitProgram> program = GitProgram.find(environment, tree.root());
    IOException refusal = null;
    if (program.isPresent()) {
      try (RepositoryReader git =
          new GitProgramReader(program.get(), tree.root(), tree.prefixOf(projectDir))) {
        return query.ask(git);
      } catch (IOException e) {
        refusal = e;
      }
    }
    try {
      if (tree.usesReftable() && !tree.gitDir().equals(tree.commonDir())) {
        // JGit would answer for the HEAD of the main work tree.
        throw new IOException("a linked worktree with reftable");
      }
      return askJGit(query);
    } catch (IOException
        | RuntimeException e) { // JGit has many ways to fail on what it does not know.
      if (e instanceof CairnException explained && explained.getCause() == null) {
        throw explained;
      }
      throw new CairnException(
          CairnException.Code.GIT,
          refusal != null
              ? Message.of("Git cannot read the repository: {0}", shown(refusal))
              : Message.of(
                  "Cairn cannot read this repository by itself ({0}). Put git on PATH, so that it can ask that.",
                  shown(e)),
          e);
    }
  }

  <T> T askJGit(Query<T> query) throws IOException {
    Optional<String> index =
        Optional.ofNullable(environment.get("GIT_INDEX_FILE")).filter(file -> !file.isBlank());
    ProjectRepository project =
        ProjectRepository.open(projectDir).orElseThrow(() -> new IOException("no repository"));
    try (RepositoryReader git = new JGitReader(project, index)) {
      return query.ask(git);
    }
  }

  WorkTree tree() {
    return WorkTree.around(projectDir)
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.GIT,
                    Message.of(
                        "The project is in no Git repository, so it has no change to check. Run: git init")));
  }

  private static String shown(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? Text.excerpt(String.valueOf(failure.getMessage()), 300) : shown(cause);
  }
}
