package dev.cairn.runtime.project;

import dev.cairn.application.Worktrees;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.git.WorkTree;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A project's worktrees, as they are on disk at each call. */
public record LocalWorktrees(
    FoundProject place, ProjectFinder finder, Function<Path, Checkout> checkoutAt)
    implements Worktrees {
  @Override
  public String own() {
    return place.worktree();
  }

  @Override
  public List<Worktree> all() {
    return Lists.map(
        Lists.filter(FoundProject.checkoutsOf(place.identity()), Files::isDirectory),
        root ->
            new Worktree(
                FoundProject.unclaimed(root).worktree(), root.toString(), checkoutAt.apply(root)));
  }

  /**
   * A repository inside the project's folder is another project, even if Cairn does not know it.
   */
  @Override
  public boolean hold(String folder) {
    try {
      Path path = Folders.real(Path.of(folder));
      if (!Path.of(folder).isAbsolute() || !Lists.any(all(), it -> path.startsWith(it.root()))) {
        return false;
      }
      Path existing = path;
      while (!Files.isDirectory(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      return repository(existing).equals(repository(place.root()))
          && finder.around(existing).map(it -> it.identity().equals(place.identity())).orElse(true);
    } catch (InvalidPathException | CairnException e) {
      return false;
    }
  }

  private static Optional<Path> repository(Path folder) {
    return WorkTree.around(folder).map(tree -> Folders.real(tree.commonDir()));
  }
}
