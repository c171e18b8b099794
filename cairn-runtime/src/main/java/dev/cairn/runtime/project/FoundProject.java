package dev.cairn.runtime.project;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.git.WorkTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A project, and where its parts are.
 *
 * @param root the project's folder in this work tree
 * @param identity the folder under which it is registered, which all its work trees share
 * @param worktree the name of the linked worktree, or empty
 * @param repoStore the {@code .cairn} folder that holds the memory; empty for a home store
 * @param slug empty until the project is registered
 */
public record FoundProject(
    Path root, Path identity, String worktree, Optional<Path> repoStore, String slug) {
  public static final String STORE = ".cairn";

  /** What the folder would be as a project. */
  static FoundProject unclaimed(Path folder) {
    return unclaimed(folder, WorkTree.around(folder));
  }

  static FoundProject unclaimed(Path folder, Optional<WorkTree> tree) {
    Optional<WorkTree.Link> link =
        tree.filter(it -> folder.startsWith(it.root())).flatMap(WorkTree::link);
    if (link.isEmpty()) {
      return new FoundProject(folder, folder, "", Optional.empty(), "");
    }
    Path identity = link.get().mainRoot().resolve(tree.orElseThrow().root().relativize(folder));
    return new FoundProject(folder, identity, link.get().name(), Optional.empty(), "");
  }

  /** A registered folder, and the same folder in each linked worktree. */
  static List<Path> checkoutsOf(Path identity) {
    List<Path> checkouts = new ArrayList<>(List.of(identity));
    // In a bare repository, a project in one folder of a monorepo is registered under no real path.
    Path existing = identity;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    WorkTree.around(existing)
        .filter(tree -> identity.startsWith(tree.root()))
        .ifPresent(
            tree ->
                tree.linkedRoots()
                    .forEach(
                        root -> checkouts.add(root.resolve(tree.root().relativize(identity)))));
    return checkouts;
  }

  StoreKind store() {
    return repoStore.isPresent() ? StoreKind.REPO : StoreKind.HOME;
  }

  FoundProject with(Registration registration) {
    return new FoundProject(root, identity, worktree, repoStore, registration.slug());
  }

  FoundProject with(StoreKind store) {
    return store == StoreKind.REPO
        ? withRepoStore(repoStore.orElse(root.resolve(STORE)))
        : new FoundProject(root, identity, worktree, Optional.empty(), slug);
  }

  FoundProject withRepoStore(Path store) {
    return new FoundProject(root, identity, worktree, Optional.of(store), slug);
  }

  /** A bare repository is called {@code shop.git}, or hides in {@code shop/.bare}. */
  String folderName() {
    String name = Objects.toString(identity.getFileName(), "project");
    if (!identity.resolve("HEAD").toFile().isFile()) {
      return name;
    }
    return name.startsWith(".")
        ? Objects.toString(identity.resolve("..").normalize().getFileName(), name)
        : name.replaceFirst("\\.git$", "");
  }

  /** Equal for two places only if they have the same memory and the same checkout. */
  public String key() {
    return root + "\n" + repoStore.map(Path::toString).orElse(slug);
  }
}
