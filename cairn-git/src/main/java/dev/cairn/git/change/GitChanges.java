package dev.cairn.git.change;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.repository.internal.ManifestReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The changes of a project in a Git repository. A proposed edit is read without loading JGit. */
public final class GitChanges implements Changes {
  private final Path projectDir;
  private final Optional<Path> indexFile;
  private final ManifestReader manifests;

  /**
   * In a pre-commit hook, {@code git commit -a} stages into an index of its own.
   *
   * @param indexFile the value of {@code GIT_INDEX_FILE}; if relative, then to the repository's top
   */
  public GitChanges(Path projectDir, Optional<Path> indexFile, ManifestReader manifests) {
    this.projectDir = projectDir;
    this.indexFile = indexFile;
    this.manifests = manifests;
  }

  @Override
  public Change read(ChangeScope scope) {
    if (scope instanceof ChangeScope.Edit edit) {
      ChangeBuilder change = new ChangeBuilder(manifests);
      change.add(edit.path(), FileVersion.of(edit.before()), FileVersion.of(edit.after()));
      return change.build("");
    }
    return RepositoryDiff.read(projectDir, scope, indexFile, manifests);
  }

  @Override
  public Map<String, List<ChangedFile>> madeBy(Collection<String> commits) {
    return RepositoryDiff.madeBy(projectDir, commits, manifests);
  }
}
