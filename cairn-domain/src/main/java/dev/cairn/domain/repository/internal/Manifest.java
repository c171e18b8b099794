package dev.cairn.domain.repository.internal;

import dev.cairn.domain.repository.Dependency;
import java.util.List;
import java.util.Set;

/**
 * What one version of a manifest declares, in its ecosystem's canonical spelling.
 *
 * @param dependencies the packages that it asks for directly, in the order of reading
 * @param libraries the names whose history counts: also those that it only constrains, but no
 *     plugins
 * @param tooling the libraries that only serve development, tests or documentation
 * @param ownNames the names under which the manifest's own package is published
 */
public record Manifest(
    String ecosystem,
    List<Dependency> dependencies,
    Set<String> libraries,
    Set<String> tooling,
    Set<String> ownNames) {

  public Manifest {
    dependencies = List.copyOf(dependencies);
    libraries = Set.copyOf(libraries);
    tooling = Set.copyOf(tooling);
    ownNames = Set.copyOf(ownNames);
  }
}
