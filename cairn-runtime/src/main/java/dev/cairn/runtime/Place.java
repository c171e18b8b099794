package dev.cairn.runtime;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a project was found.
 *
 * @param root the project's folder in this work tree
 * @param identity the folder under which it is registered, which all its work trees share
 * @param worktree the name of the linked worktree, or empty
 * @param repoStore the {@code .cairn} folder that holds the memory; empty for a home store
 * @param slug empty until the project is registered
 */
record Place(Path root, Path identity, String worktree, Optional<Path> repoStore, String slug) {
  static final String STORE = ".cairn";

  StoreKind store() {
    return repoStore.isPresent() ? StoreKind.REPO : StoreKind.HOME;
  }

  Place with(Registration registration) {
    return new Place(root, identity, worktree, repoStore, registration.slug());
  }

  Place with(StoreKind store) {
    return new Place(
        root,
        identity,
        worktree,
        store == StoreKind.REPO
            ? Optional.of(repoStore.orElse(root.resolve(STORE)))
            : Optional.empty(),
        slug);
  }

  String folderName() {
    Path name = identity.getFileName();
    return name == null ? "project" : name.toString();
  }

  /** Equal for two places only if they have the same memory and the same checkout. */
  String key() {
    return root + "\n" + (repoStore.isPresent() ? repoStore.get().toString() : slug);
  }
}
