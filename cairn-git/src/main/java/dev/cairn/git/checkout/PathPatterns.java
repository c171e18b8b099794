package dev.cairn.git.checkout;

import dev.cairn.domain.text.internal.Glob;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Paths, folders and globs, arranged so that a file need not be tried against each. */
final class PathPatterns {

  private final Set<String> literals = new HashSet<>();
  private final Map<String, Glob> globs = new HashMap<>();

  PathPatterns(Collection<String> patterns) {
    for (String pattern : patterns) {
      if (Glob.hasWildcard(pattern)) {
        globs.put(pattern, Glob.of(pattern));
      } else {
        literals.add(pattern);
      }
    }
  }

  /** The path at or below which every match lies; empty for the whole project. */
  static String fixedPart(String pattern) {
    String fixed = pattern;
    while (Glob.hasWildcard(fixed)) {
      fixed = parent(fixed);
    }
    return fixed;
  }

  List<String> matching(String file) {
    List<String> matching = new ArrayList<>();
    for (String path = file; !path.isEmpty(); path = parent(path)) {
      if (literals.contains(path)) {
        matching.add(path);
      }
    }
    globs.forEach(
        (pattern, glob) -> {
          if (file.startsWith(fixedPart(pattern)) && glob.matches(file)) {
            matching.add(pattern);
          }
        });
    return matching;
  }

  void remove(String pattern) {
    literals.remove(pattern);
    globs.remove(pattern);
  }

  Set<String> all() {
    Set<String> all = new HashSet<>(literals);
    all.addAll(globs.keySet());
    return all;
  }

  boolean isEmpty() {
    return literals.isEmpty() && globs.isEmpty();
  }

  static String parent(String path) {
    return path.substring(0, Math.max(path.lastIndexOf('/'), 0));
  }
}
