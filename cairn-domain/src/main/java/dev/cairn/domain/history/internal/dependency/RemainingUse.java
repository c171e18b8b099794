package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.internal.content.Imports;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells whether a package that is no longer declared is in use all the same. */
final class RemainingUse {
  private final List<PackageName> declared;
  private final List<String> groups;

  RemainingUse(DeclaredDependencies manifests) {
    declared =
        manifests.declared().stream()
            .sorted(Comparator.comparing(Dependency::name))
            .map(PackageName::of)
            .toList();
    groups =
        Stream.concat(manifests.declared().stream(), manifests.everOwn().stream())
            .map(it -> groupOf(it) + ".")
            .toList();
  }

  /**
   * How the project still gets the package, if it does; {@code search} has run its {@link #probe}.
   */
  Optional<Message> of(Dependency gone, String successor, TipSearch search) {
    PackageName name = PackageName.of(gone);
    return declared.stream()
        .filter(
            other ->
                other.dependency().ecosystem().equals(gone.ecosystem())
                    && !other.name().equals(successor))
        .filter(
            other -> other.isStarterOf(name) || (successor.isEmpty() && other.isNamesakeOf(name)))
        .findFirst()
        .map(other -> Message.of("{0} is still in use, through {1}.", gone.name(), other.name()))
        .or(
            () ->
                search.filesMatching(probe(gone)).stream()
                    .findFirst()
                    .map(file -> Message.of("{0} is still imported, in {1}.", gone.name(), file)));
  }

  TipSearch.Probe probe(Dependency gone) {
    Set<Long> marks = modulesOf(gone).map(Imports::markOf).collect(Collectors.toSet());
    return new TipSearch.Probe(Imports.extensionsOf(gone.ecosystem()), marks, 1);
  }

  /** The names under which code would import the package, by its ecosystem's habits. */
  private Stream<String> modulesOf(Dependency gone) {
    String name = gone.name();
    return switch (gone.ecosystem()) {
      case "pypi" -> Stream.of(name, name.replaceFirst("^python-", ""));
      case "composer" -> Stream.of(name, name.replace("/", "/component/").replace("-", ""));
      case "maven" -> javaPackagesOf(gone);
      // Go declares each module that it imports, so a longer path that is declared is another one.
      case "go" ->
          Stream.of(name)
              .filter(
                  it -> declared.stream().noneMatch(other -> other.name().startsWith(it + "/")));
      default -> Stream.of(name);
    };
  }

  /**
   * The group is taken for the artifact's Java package only if nothing else of that group is left.
   */
  private Stream<String> javaPackagesOf(Dependency gone) {
    String group = groupOf(gone);
    List<String> words = PackageName.of(gone).words();
    List<String> own = words.stream().filter(word -> !PlainWords.of(group).contains(word)).toList();
    boolean alone =
        group.contains(".") && groups.stream().noneMatch(it -> it.startsWith(group + "."));
    boolean namesake = own.size() < words.size();
    return Stream.concat(
        Stream.of(group).filter(it -> alone && namesake),
        Stream.of(group + "." + String.join(".", own)).filter(it -> !own.isEmpty()));
  }

  /** {@code org.quartz-scheduler} publishes {@code org.quartz}. */
  private static String groupOf(Dependency dependency) {
    return dependency.name().split("[-:]", 2)[0];
  }
}
