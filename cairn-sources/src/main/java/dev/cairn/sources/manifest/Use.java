package dev.cairn.sources.manifest;

/** What a manifest names a package for. */
enum Use {
  RUNTIME,
  /** Development, tests or documentation. */
  TOOLING,
  /**
   * It is fetched, but its coming and going says nothing of the project's choices: a plugin, a
   * build backend, a stand-in for another package, or one whose name is known only in part.
   */
  INCIDENTAL,
  /** Only its version is set, for the case that something else brings it in. */
  CONSTRAINT,
  /** The same, for tests alone. */
  TEST_CONSTRAINT;

  boolean fetches() {
    return this != CONSTRAINT && this != TEST_CONSTRAINT;
  }

  static Use runtimeIf(boolean runtime) {
    return runtime ? RUNTIME : TOOLING;
  }

  /** By the name of a group of dependencies. */
  static Use ofGroup(String name) {
    return runtimeIf(!Manifests.namesTooling(name));
  }
}
