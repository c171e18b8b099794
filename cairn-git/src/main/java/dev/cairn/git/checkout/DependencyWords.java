package dev.cairn.git.checkout;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Manifest;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.git.FileText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the dependencies of manifests as words that can be cached: {@code ECOSYSTEM NAME}. */
final class DependencyWords {

  static final int MAX_BYTES = 4 << 20;

  private final Set<String> words = new TreeSet<>();

  static List<Dependency> dependencies(List<String> words) {
    List<Dependency> dependencies = new ArrayList<>(words.size());
    for (String word : words) {
      int space = word.indexOf(' ');
      dependencies.add(new Dependency(word.substring(0, space), word.substring(space + 1)));
    }
    return dependencies;
  }

  void add(ManifestReader manifests, String path, byte[] content) {
    for (Dependency dependency :
        manifests
            .parse(path, FileText.decode(content))
            .map(Manifest::dependencies)
            .orElse(List.of())) {
      words.add(dependency.ecosystem() + " " + dependency.name());
    }
  }

  List<String> words() {
    return List.copyOf(words);
  }
}
