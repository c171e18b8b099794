package dev.cairn.git.change;

import dev.cairn.domain.check.SkippedFile;
import dev.cairn.domain.check.internal.Change;
import dev.cairn.domain.check.internal.Change.Declaration;
import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Manifest;
import dev.cairn.domain.repository.internal.ManifestReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out a change from the two versions of each of its files. */
final class ChangeBuilder {
  private final ManifestReader manifests;
  private final List<ChangedFile> files = new ArrayList<>();
  private final List<Declaration> declared = new ArrayList<>();
  private final List<Dependency> undeclared = new ArrayList<>();
  private final List<SkippedFile> skipped = new ArrayList<>();

  ChangeBuilder(ManifestReader manifests) {
    this.manifests = manifests;
  }

  static boolean counts(String path) {
    return !("/" + path).contains("/.cairn/");
  }

  void add(String path, FileVersion before, FileVersion after) {
    // Git takes a file that it may not read for changed, which no path rule should hold against it.
    if (after == FileVersion.UNREADABLE) {
      skipped.add(new SkippedFile(path, SkippedFile.Cause.UNREADABLE));
      return;
    }
    Optional<SkippedFile.Cause> obstacle = after.obstacle().or(before::obstacle);
    if (obstacle.isPresent()) {
      files.add(new ChangedFile(path, List.of(), List.of()));
      if (after.exists()) {
        skipped.add(new SkippedFile(path, obstacle.get()));
      }
      return;
    }
    String old = before.text();
    String current = after.text();
    if (old.equals(current) && before.exists() == after.exists()) {
      return;
    }
    files.add(ChangedFile.between(path, old, current));
    if (manifests.declaresDependencies(path)) {
      compareManifests(path, before, after);
    }
  }

  Change build(String folder) {
    return new Change(folder, files, declared, undeclared, skipped);
  }

  private void compareManifests(String path, FileVersion before, FileVersion after) {
    Optional<Map<String, Dependency>> old = dependencies(path, before);
    Optional<Map<String, Dependency>> current = dependencies(path, after);
    if (current.isEmpty()) {
      skipped.add(new SkippedFile(path, SkippedFile.Cause.UNPARSABLE));
      return;
    }
    Map<String, Dependency> gained = new LinkedHashMap<>(current.get());
    for (Dependency dependency : old.map(Map::values).orElseGet(() -> namedIn(before, gained))) {
      if (gained.remove(dependency.name()) == null) {
        undeclared.add(dependency);
      }
    }
    if (!gained.isEmpty()) {
      Map<String, Integer> lines = manifests.lines(path, after.text(), gained.keySet());
      gained.forEach(
          (name, it) -> declared.add(new Declaration(it, path, lines.getOrDefault(name, 1))));
    }
  }

  /** Mending a broken manifest does not declare anew all that it named. */
  private static List<Dependency> namedIn(
      FileVersion broken, Map<String, Dependency> dependencies) {
    String text = broken.text().toLowerCase(Locale.ROOT);
    return dependencies.values().stream()
        .filter(
            it ->
                Stream.of(it.name().toLowerCase(Locale.ROOT).split(":", -1))
                    .allMatch(text::contains))
        .toList();
  }

  /** By name; empty if the manifest does not parse. */
  private Optional<Map<String, Dependency>> dependencies(String path, FileVersion version) {
    Map<String, Dependency> byName = new LinkedHashMap<>();
    if (version.bytes().length == 0) {
      return Optional.of(byName);
    }
    Optional<Manifest> manifest = manifests.parse(path, version.text());
    manifest.ifPresent(it -> it.dependencies().forEach(each -> byName.put(each.name(), each)));
    return manifest.isPresent() ? Optional.of(byName) : Optional.empty();
  }
}
