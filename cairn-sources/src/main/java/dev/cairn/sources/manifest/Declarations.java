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
  private final Set<String> runtime = new HashSet<>();
  private final Set<String> ownNames = new HashSet<>();

  Declarations(String ecosystem) {
    this.ecosystem = ecosystem;
  }

  void add(String name, boolean atRuntime, int offset) {
    add(name, atRuntime, () -> offset);
  }

  void add(String name, boolean atRuntime, IntSupplier offset) {
    if (name.isBlank()) {
      return;
    }
    offsets.putIfAbsent(name, offset);
    if (atRuntime) {
      runtime.add(name);
    }
  }

  void own(String name) {
    if (!name.isEmpty()) {
      ownNames.add(name);
    }
  }

  Manifest manifest(boolean allTooling) {
    List<Dependency> dependencies = new ArrayList<>();
    Set<String> tooling = new HashSet<>();
    for (String name : offsets.keySet()) {
      dependencies.add(new Dependency(ecosystem, name));
      if (allTooling || !runtime.contains(name)) {
        tooling.add(name);
      }
    }
    return new Manifest(ecosystem, dependencies, tooling, ownNames);
  }

  Manifest ownNamesOnly() {
    return new Manifest(ecosystem, List.of(), Set.of(), ownNames);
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
