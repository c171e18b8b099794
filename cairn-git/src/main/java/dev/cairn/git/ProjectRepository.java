package dev.cairn.git;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jgit.errors.RepositoryNotFoundException;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;

/**
 * The Git repository that holds a project's folder, which may be a linked worktree or one folder of
 * a monorepo. Open it for one piece of work and close it.
 */
public final class ProjectRepository implements AutoCloseable {
  private final Repository git;
  private final String prefix;

  private ProjectRepository(Repository git, String prefix) {
    this.git = git;
    this.prefix = prefix;
  }

  /**
   * Empty when the folder is in no repository.
   *
   * @throws CairnException if there is a repository that cannot be read
   */
  public static Optional<ProjectRepository> open(Path projectDir) {
    try {
      Optional<WorkTree> tree = WorkTree.around(projectDir);
      if (tree.isEmpty()) {
        return Optional.empty();
      }
      if (tree.get().usesSha256()) {
        throw new CairnException(
            CairnException.Code.GIT, sha256Unsupported(), new IOException("SHA-256"));
      }
      JGitEnvironment.prepare();
      FileRepositoryBuilder builder = new FileRepositoryBuilder().setMustExist(true);
      if (tree.get().isBare()) {
        builder.setGitDir(tree.get().gitDir().toFile());
      } else {
        builder.setWorkTree(tree.get().root().toFile());
      }
      return Optional.of(new ProjectRepository(builder.build(), tree.get().prefixOf(projectDir)));
    } catch (NoSuchFileException | RepositoryNotFoundException e) {
      return Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      throw unreadable(e);
    }
  }

  /** The failure to report when JGit cannot read what it was asked for. */
  public static CairnException unreadable(Exception cause) {
    return new CairnException(
        CairnException.Code.GIT,
        Message.of(
            "Cannot read the Git history ({0}). If `git fsck` finds no fault, Cairn does not support the format of this repository.",
            Text.excerpt(String.valueOf(cause.getMessage()), 200)),
        cause);
  }

  public static Message sha256Unsupported() {
    return Message.of(
        "Cairn cannot read the history of a SHA-256 repository, so there are no lessons from Git. Entries and their rules work as usual.");
  }

  public Repository git() {
    return git;
  }

  /** The project's folder as Git names it, with a final slash; empty at the repository's root. */
  public String prefix() {
    return prefix;
  }

  /** A path of the repository as the project names it; empty if it lies outside the project. */
  public Optional<String> inProject(String repositoryPath) {
    return repositoryPath.startsWith(prefix)
        ? Optional.of(repositoryPath.substring(prefix.length()))
        : Optional.empty();
  }

  @Override
  public void close() {
    git.close();
  }
}
