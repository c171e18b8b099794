package dev.cairn.sources.manifest;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Manifest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;

/** Collects what a format finds. Positions are worked out only when a line is asked for. */
final class Declarations {
  private final String ecosystem;
  private final Map<String, IntSupplier> offsets = new LinkedHashMap<>();
  private final List<PackageMention> mentions = new ArrayList<>();
  private final Set<String> libraries = new HashSet<>();
  private final Set<String> runtime = new HashSet<>();
  private final Set<String> ownNames = new HashSet<>();

  Declarations(String ecosystem) {
    this.ecosystem = ecosystem;
  }

  void add(String name, Use use, int offset) {
    add(name, use, () -> offset);
  }

  void add(String name, Use use, IntSupplier offset) {
    if (name.isBlank()) {
      return;
    }
    mentions.add(new PackageMention(name, "", false, offset));
    if (use.fetches()) {
      offsets.putIfAbsent(name, offset);
    }
    if (use != Use.INCIDENTAL) {
      libraries.add(name);
    }
    if (use == Use.RUNTIME || use == Use.CONSTRAINT) {
      runtime.add(name);
    }
  }

  /** A Maven artifact. Its group may be left out, or be a variable that is set in another file. */
  void addArtifact(String group, String artifact, Use use, IntSupplier offset) {
    if (!group.isEmpty() && !group.contains("$")) {
      add(group + ":" + artifact, use, offset);
    } else if (use.fetches()) {
      add(artifact, Use.INCIDENTAL, offset);
    }
  }

  /** A place that sets a package's version, or says more of it than its line does. */
  void mention(String name, String statement, IntSupplier offset) {
    mentions.add(new PackageMention(name, statement, false, offset));
  }

  /** A place that excludes, replaces or overrides a package. */
  void overrule(String name, String statement, IntSupplier offset) {
    mentions.add(new PackageMention(name, statement, true, offset));
  }

  List<PackageMention> mentions() {
    return mentions;
  }

  void own(String name) {
    if (!name.isEmpty()) {
      ownNames.add(name);
    }
  }

  Manifest manifest(boolean allTooling) {
    List<Dependency> dependencies = new ArrayList<>();
    offsets.keySet().forEach(name -> dependencies.add(new Dependency(ecosystem, name)));
    Set<String> tooling = new HashSet<>(libraries);
    tooling.removeIf(name -> !allTooling && runtime.contains(name));
    return new Manifest(ecosystem, dependencies, libraries, tooling, ownNames);
  }

  Manifest ownNamesOnly() {
    return new Manifest(ecosystem, List.of(), Set.of(), Set.of(), ownNames);
  }

  Map<String, Integer> lines(String text, Collection<String> names) {
    int[] starts = ManifestLine.split(text).stream().mapToInt(ManifestLine::offset).toArray();
    Map<String, Integer> lines = new HashMap<>();
    for (String name : names) {
      IntSupplier offset = offsets.get(name);
      if (offset != null) {
        int index = Arrays.binarySearch(starts, offset.getAsInt());
        lines.put(name, index >= 0 ? index + 1 : Math.max(1, -index - 1));
      }
    }
    return lines;
  }
}
