package dev.cairn.git.checkout;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.git.manifest.Manifest;
import dev.cairn.git.manifest.Manifests;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the dependencies of manifests as words that can be cached: {@code ECOSYSTEM NAME}. */
final class DependencyWords {

  static final int MAX_BYTES = 4 << 20;

  private final Set<String> words = new TreeSet<>();

  static boolean counts(String path) {
    return Manifests.isManifest(path) && !Manifests.isExcluded(path);
  }

  static List<Dependency> dependencies(List<String> words) {
    List<Dependency> dependencies = new ArrayList<>(words.size());
    for (String word : words) {
      int space = word.indexOf(' ');
      dependencies.add(new Dependency(word.substring(0, space), word.substring(space + 1)));
    }
    return dependencies;
  }

  void add(String path, byte[] content) {
    for (Dependency dependency :
        Manifests.parse(path, content).map(Manifest::dependencies).orElse(List.of())) {
      words.add(dependency.ecosystem() + " " + dependency.name());
    }
  }

  List<String> words() {
    return List.copyOf(words);
  }
}
