package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.internal.Glob;
import java.util.ArrayList;
import java.util.List;

/** Compares the files of a task with those of an entry. */
final class FileMatcher {
  /** An affinity from here on is beyond doubt: the entry is about one of the task's files. */
  static final double COVERED = 1;

  private static final double SAME_FILE = 2;
  private static final double INSIDE_TASK_FOLDER = 0.6;
  private static final double NEIGHBOUR = 0.4;
  private static final int MOST_PATHS_FROM_TASK = 20;

  private final List<String> paths = new ArrayList<>();

  /** Paths that the task spells out count like the files that came with it. */
  FileMatcher(List<String> files, String task) {
    for (String file : files) {
      paths.add(Glob.cleanPath(file));
    }
    int slash = task.indexOf('/');
    for (int found = 0; slash >= 0 && found < MOST_PATHS_FROM_TASK; found++) {
      slash = task.indexOf('/', addPathAround(task, slash));
    }
  }

  /** A path's last segment without its extension; empty for a pattern. */
  static String baseName(String path) {
    String name = Glob.fileName(Glob.cleanPath(path));
    int dot = name.lastIndexOf('.');
    return Glob.hasWildcard(name) ? "" : name.substring(0, dot > 0 ? dot : name.length());
  }

  boolean isEmpty() {
    return paths.isEmpty();
  }

  /** From 0, for nothing in common, to 2, for the same file. */
  double affinity(Entry entry) {
    double best = 0;
    for (String file : entry.files()) {
      String clean = Glob.cleanPath(file);
      for (String path : paths) {
        best = Math.max(best, affinity(clean, path));
      }
    }
    return best;
  }

  private static double affinity(String own, String path) {
    if (own.equals(path)) {
      return SAME_FILE;
    }
    double shared = sharedFolders(own, path);
    if (Glob.of(own).matches(path)) {
      return COVERED + shared / (depth(path) + 1);
    }
    if (Glob.of(path).matches(own)) {
      return INSIDE_TASK_FOLDER;
    }
    double closeness = shared / Math.max(1, Math.max(depth(own), depth(path)));
    return closeness > 0.5 ? NEIGHBOUR * closeness * closeness : 0;
  }

  private static int sharedFolders(String one, String other) {
    int shared = 0;
    int limit = Math.min(one.length(), other.length());
    for (int i = 0; i < limit && one.charAt(i) == other.charAt(i); i++) {
      shared += one.charAt(i) == '/' ? 1 : 0;
    }
    return shared;
  }

  private static int depth(String path) {
    return sharedFolders(path, path);
  }

  /** Returns where the path ends. */
  private int addPathAround(String task, int slash) {
    int start = slash;
    int end = slash;
    while (start > 0 && isPathCharacter(task.charAt(start - 1))) {
      start--;
    }
    while (end < task.length() && isPathCharacter(task.charAt(end))) {
      end++;
    }
    String path =
        Glob.cleanPath(task.substring(start, task.charAt(end - 1) == '.' ? end - 1 : end));
    if (path.indexOf('/') > 0) {
      paths.add(path);
    }
    return end;
  }

  private static boolean isPathCharacter(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || "/._-".indexOf(c) >= 0);
  }
}
