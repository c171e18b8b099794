package dev.cairn.runtime.project;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import java.nio.file.Path;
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

  String folderName() {
    Path name = identity.getFileName();
    return name == null ? "project" : name.toString();
  }

  /** Equal for two places only if they have the same memory and the same checkout. */
  public String key() {
    return root + "\n" + repoStore.map(Path::toString).orElse(slug);
  }
}
