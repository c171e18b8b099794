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
      JGitEnvironment.prepare();
      Path top = tree.get().root();
      String prefix = prefix(top, projectDir.toRealPath());
      Repository git =
          new FileRepositoryBuilder().setWorkTree(top.toFile()).setMustExist(true).build();
      return Optional.of(new ProjectRepository(git, prefix));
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
            "Cannot read the Git repository ({0}). Check it with: git fsck",
            Text.excerpt(String.valueOf(cause.getMessage()), 200)),
        cause);
  }

  private static String prefix(Path top, Path folder) {
    StringBuilder prefix = new StringBuilder();
    for (int i = top.getNameCount(); i < folder.getNameCount(); i++) {
      prefix.append(folder.getName(i)).append('/');
    }
    return prefix.toString();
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
