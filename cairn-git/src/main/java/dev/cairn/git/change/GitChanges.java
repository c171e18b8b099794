package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.check.internal.Changes;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.domain.text.Message;
import dev.cairn.git.ProjectRepository;
import dev.cairn.git.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The changes of a project in a Git repository. A proposed edit is read without asking Git. */
public final class GitChanges implements Changes {
  private final Path projectDir;
  private final RepositoryQueries repository;
  private final ManifestReader manifests;

  public GitChanges(Path projectDir, Map<String, String> environment, ManifestReader manifests) {
    this.projectDir = projectDir;
    this.repository = new RepositoryQueries(projectDir, environment);
    this.manifests = manifests;
  }

  @Override
  public Change read(ChangeScope scope) {
    if (scope instanceof ChangeScope.Edit edit) {
      ChangeBuilder change = new ChangeBuilder(manifests);
      if (ChangeBuilder.counts(edit.path())) {
        change.add(edit.path(), FileVersion.of(edit.before()), FileVersion.of(edit.after()));
      }
      return change.build("");
    }
    return repository.ask(git -> scopes(git).read(scope));
  }

  /** JGit found these commits, and reads hundreds of them sooner than a process for each would. */
  @Override
  public Map<String, List<ChangedFile>> madeBy(Collection<String> commits) {
    try {
      return repository.askJGit(
          git -> {
            ScopeReader scopes = scopes(git);
            Map<String, List<ChangedFile>> made = new HashMap<>();
            commits.forEach(
                commit -> scopes.madeBy(commit).ifPresent(files -> made.put(commit, files)));
            return made;
          });
    } catch (IOException | CairnException e) {
      return Map.of();
    }
  }

  @Override
  public Optional<String> commitNamed(String revision) {
    return repository.commit(revision);
  }

  @Override
  public boolean isManifest(String path) {
    return manifests.declaresDependencies(path);
  }

  @Override
  public List<Message> obstacles() {
    Optional<WorkTree> tree = WorkTree.around(projectDir);
    List<Message> obstacles = new ArrayList<>();
    if (tree.filter(WorkTree::usesSha256).isPresent()) {
      obstacles.add(ProjectRepository.sha256Unsupported());
    }
    try {
      if (tree.filter(it -> !it.isBare()).isPresent()) {
        repository.uncommittedFiles();
      }
    } catch (CairnException e) {
      obstacles.add(
          Message.of("`cairn check` cannot run, so commits go unchecked. {0}", e.explanation()));
    }
    return obstacles;
  }

  private ScopeReader scopes(RepositoryReader git) {
    WorkTree tree = repository.tree();
    return new ScopeReader(git, tree, tree.prefixOf(projectDir), manifests);
  }
}
