package dev.cairn.domain.history.internal.revert;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lines by which a reverted change is known again.
 *
 * @param lines hashes of the lines that the change added or, if it added none, removed
 */
record Fingerprint(List<Integer> lines, boolean added) {
  private static final int MOST_LINES = 50;

  /** Shorter lines, such as a closing brace, turn up anywhere. */
  private static final int TELLING_LENGTH = 12;

  /** A second attempt is seldom the first one letter for letter. */
  private static final double ENOUGH = 0.7;

  static Fingerprint of(String withChange, String reverted) {
    List<String> added = only(withChange, reverted);
    List<String> lines = added.isEmpty() ? only(reverted, withChange) : added;
    List<String> telling = lines.stream().filter(Fingerprint::isTelling).toList();
    return new Fingerprint(
        (telling.isEmpty() ? lines : telling)
            .stream().limit(MOST_LINES).map(String::hashCode).toList(),
        !added.isEmpty());
  }

  /** Added lines say more than removed ones, which can vanish for any reason. */
  int strength() {
    return added ? MOST_LINES + lines.size() : lines.size();
  }

  /** Whether a version of the file has the change. */
  boolean matches(String text) {
    Set<Integer> absent = new HashSet<>(lines);
    text.lines().forEach(line -> absent.remove(line.strip().hashCode()));
    int agreeing = added ? lines.size() - absent.size() : absent.size();
    return !lines.isEmpty() && agreeing >= ENOUGH * lines.size();
  }

  private static List<String> only(String text, String other) {
    Set<String> shared = other.lines().map(String::strip).collect(Collectors.toSet());
    return text.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !shared.contains(line))
        .distinct()
        .toList();
  }

  private static boolean isTelling(String line) {
    return line.length() >= TELLING_LENGTH
        && Stream.of("import ", "use ", "from ", "//", "*", "/*", "# ").noneMatch(line::startsWith);
  }
}
