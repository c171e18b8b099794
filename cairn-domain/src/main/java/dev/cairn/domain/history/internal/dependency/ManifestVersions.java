package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.Declared;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads the manifests that a landing changed, leaving out each path and name that holds a secret.
 */
final class ManifestVersions {
  /** The paths and names that were found safe, since most come again with every version. */
  private Set<String> safe = new HashSet<>();

  /** Empty for a version that cannot be read. */
  Map<FileChange, Optional<Declared>> in(List<FileChange> changes, Timeline timeline) {
    Map<FileChange, Optional<Declared>> versions = new LinkedHashMap<>();
    for (FileChange change : changes) {
      if (timeline.isManifest(change.path()) && isSafe(change.path())) {
        versions.put(
            change,
            DeclaredDependencies.versionOf(timeline, change.path(), change.after())
                .map(this::safePart));
      }
    }
    return versions;
  }

  /** A sample's packages are not the project's, but other modules may depend on the sample. */
  static Map<FileChange, Optional<Declared>> withoutSamples(
      Map<FileChange, Optional<Declared>> versions) {
    Map<FileChange, Optional<Declared>> own = new LinkedHashMap<>(versions);
    own.replaceAll(
        (change, version) ->
            SamplePaths.isSample(change.path())
                ? version.map(it -> new Declared(it.ecosystem(), Set.of(), Set.of(), it.own()))
                : version);
    return own;
  }

  private Declared safePart(Declared declared) {
    return new Declared(
        declared.ecosystem(),
        safe(declared.names()),
        safe(declared.tooling()),
        safe(declared.own()));
  }

  private Set<String> safe(Set<String> names) {
    return safe.containsAll(names)
        ? names
        : names.stream().filter(this::isSafe).collect(Collectors.toSet());
  }

  private boolean isSafe(String name) {
    return safe.contains(name) || (SafeNames.isSafe(name) && safe.add(name));
  }
}
