package dev.cairn.domain.history;

import dev.cairn.domain.repository.Dependency;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What one version of a manifest declares.
 *
 * @param tooling those of {@code names} that only serve development
 * @param own the names of the manifest's own package
 */
public record Declared(String ecosystem, Set<String> names, Set<String> tooling, Set<String> own) {
  public static final Declared NOTHING = new Declared("", Set.of(), Set.of(), Set.of());

  public Declared {
    names = Set.copyOf(names);
    tooling = Set.copyOf(tooling);
    own = Set.copyOf(own);
  }

  /** The dependencies that {@code other} lacks. */
  public List<Dependency> without(Declared other) {
    List<Dependency> extra = new ArrayList<>();
    for (String name : names) {
      if (!other.names.contains(name)) {
        extra.add(new Dependency(ecosystem, name));
      }
    }
    return extra;
  }
}
