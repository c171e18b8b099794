package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.repository.Dependency;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What all of a project's manifests declare, followed from commit to commit. */
final class DeclaredDependencies {
  /** The manifest that last declared a dependency. */
  record Home(String path, boolean atRuntime) {}

  /** What one landing did to the whole: a bump, or a move between manifests, is in neither. */
  record Turnover(Map<Dependency, Home> gone, Set<Dependency> arrived) {
    boolean anyAtRuntime(List<Dependency> some) {
      return some.stream().map(gone::get).anyMatch(home -> home != null && home.atRuntime());
    }
  }

  private Map<String, Declared> manifests = new HashMap<>();
  private Map<Dependency, Integer> declarations = new HashMap<>();
  private Set<Dependency> everOwn = new HashSet<>();

  /** Manifests whose last version a partial clone lacks, so that no change to them can be dated. */
  private Set<String> unseen = new HashSet<>();

  /** A version that does not parse counts as unchanged. */
  Turnover apply(Map<FileChange, Optional<Declared>> versions, Timeline timeline) {
    Turnover turnover = new Turnover(new HashMap<>(), new HashSet<>());
    boolean datable = unseen.isEmpty();
    versions.forEach(
        (change, version) -> {
          version.ifPresent(declared -> replace(change.path(), declared, turnover));
          if (version.isPresent() || timeline.has(change.after())) {
            unseen.remove(change.path());
          } else {
            unseen.add(change.path());
          }
        });
    return datable && unseen.isEmpty() ? turnover : new Turnover(Map.of(), turnover.arrived());
  }

  /** Whether a manifest of the ecosystem is left in the folder of this one. */
  boolean hasManifestBeside(String path, String ecosystem) {
    return beside(path).anyMatch(it -> it.ecosystem().equals(ecosystem));
  }

  Set<Dependency> everOwn() {
    return Collections.unmodifiableSet(everOwn);
  }

  static Optional<Declared> versionOf(Timeline timeline, String path, String blob) {
    return blob.isEmpty() ? Optional.of(Declared.NOTHING) : timeline.declared(path, blob);
  }

  Set<Dependency> declared() {
    return Collections.unmodifiableSet(declarations.keySet());
  }

  /** Whether it is or was one of the project's modules, perhaps under an earlier Maven group. */
  boolean isOwn(Dependency dependency) {
    String artifact = dependency.name().substring(dependency.name().indexOf(':') + 1);
    return everOwn.contains(dependency)
        || (dependency.ecosystem().equals("maven")
            && artifact.contains("-")
            && everOwn.stream().anyMatch(own -> own.name().endsWith(":" + artifact)));
  }

  private void replace(String path, Declared now, Turnover turnover) {
    Declared before = manifests.getOrDefault(path, Declared.NOTHING);
    manifests.put(path, now);
    manifests.remove(path, Declared.NOTHING);
    now.own().forEach(name -> everOwn.add(new Dependency(now.ecosystem(), name)));
    for (Dependency added : now.without(before)) {
      if (declarations.merge(added, 1, Integer::sum) == 1
          && turnover.gone().remove(added) == null) {
        turnover.arrived().add(added);
      }
    }
    for (Dependency removed : before.without(now)) {
      if (declarations.merge(removed, -1, Integer::sum) == 0) {
        declarations.remove(removed);
        turnover
            .gone()
            .put(
                removed,
                new Home(
                    path, !before.tooling().contains(removed.name()) && !isWorkshop(path, before)));
      }
    }
  }

  /** Beside a library's own manifest, a bare list such as a Gemfile holds what its authors need. */
  private boolean isWorkshop(String path, Declared list) {
    return list.own().isEmpty()
        && beside(path)
            .anyMatch(
                it ->
                    it.ecosystem().equals(list.ecosystem())
                        && !it.own().isEmpty()
                        && !it.names().isEmpty());
  }

  private Stream<Declared> beside(String path) {
    String folder = path.substring(0, path.lastIndexOf('/') + 1);
    return manifests.entrySet().stream()
        .filter(
            it -> it.getKey().startsWith(folder) && it.getKey().indexOf('/', folder.length()) < 0)
        .map(Map.Entry::getValue);
  }
}
