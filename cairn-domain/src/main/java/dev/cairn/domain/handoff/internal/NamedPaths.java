package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the paths that a note names and that are gone. In doubt, a word is no path. */
final class NamedPaths {
  private static final int MAX_LOOKUPS = 200;

  private NamedPaths() {}

  /**
   * A bare file name could be in any folder, and {@code a/b} could be prose, so such a word counts
   * only when Git says that it changed.
   */
  static List<String> missing(String note, List<String> changedFiles, Predicate<String> exists) {
    Set<String> changed = new HashSet<>(changedFiles);
    Set<String> named = new LinkedHashSet<>();
    for (String token : Checkable.tokens(note)) {
      String path = token.replace('\\', '/');
      path = path.startsWith("./") ? path.substring(2) : path;
      if (staysInProject(path) && (looksLikePath(path) || changed.contains(path))) {
        named.add(path);
      }
    }
    for (String file : changedFiles) {
      if (!isOneToken(file) && note.contains(file)) {
        named.add(file);
      }
    }
    List<String> missing = new ArrayList<>();
    for (String path : Lists.first(List.copyOf(named), MAX_LOOKUPS)) {
      if (!exists.test(path)) {
        missing.add(path);
      }
    }
    return missing;
  }

  private static boolean staysInProject(String path) {
    return !path.isEmpty()
        && "/~$@-".indexOf(path.charAt(0)) < 0
        && !path.contains("..")
        && !Glob.hasWildcard(path);
  }

  /** A dot in the first part marks a host or a product, as in {@code Node.js/Vue.js}. */
  private static boolean looksLikePath(String path) {
    int slash = path.indexOf('/');
    return slash > 0
        && path.lastIndexOf('.', slash) <= 0
        && (path.endsWith("/") || Checkable.hasExtension(path));
  }

  private static boolean isOneToken(String path) {
    for (int i = 0; i < path.length(); i++) {
      if (!Checkable.isPathCharacter(path.charAt(i))) {
        return false;
      }
    }
    return true;
  }
}
