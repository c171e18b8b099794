package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A revert that takes a package back to an earlier version. Its title may name either version, so
 * the diff says which is the dead end.
 *
 * @param line a hash of the line that sets the version, without the version
 */
record Rollback(String path, String name, String tried, String kept, long line) {
  private static final Pattern VERSION =
      Pattern.compile("\\d{1,9}(?:\\.\\d{1,9}){1,3}|(?<=[@^~]v?)\\d{1,9}\\b");
  private static final Pattern SPEAKS_OF_VERSIONS =
      Pattern.compile("(?i)\\bv?\\d+\\b|\\b(?:bump|up(?:grad|dat)|downgrad|pin|version)|升级|降级|版本");
  private static final Pattern NAME = Pattern.compile("[@a-zA-Z][\\w@/.-]+\\w");
  private static final Set<String> NO_NAMES =
      PlainWords.set(
          "and build dep deps dependencies dependency for from release the use uses version versions with");

  static Optional<Rollback> in(List<FileDiff> diffs, String title) {
    if (!SPEAKS_OF_VERSIONS.matcher(title).find()) {
      return Optional.empty();
    }
    List<String> names =
        NAME.matcher(title)
            .results()
            .map(MatchResult::group)
            .filter(it -> !NO_NAMES.contains(it.toLowerCase(Locale.ROOT)))
            .toList();
    return diffs.stream().flatMap(diff -> in(diff, names)).findFirst();
  }

  private static Stream<Rollback> in(FileDiff diff, List<String> names) {
    Map<Long, String> kept = versions(diff.added().stream());
    return diff.removed().stream()
        .flatMap(
            line ->
                names.stream()
                    .filter(
                        name ->
                            Collections.indexOfSubList(PlainWords.of(line), PlainWords.of(name))
                                >= 0)
                    .flatMap(
                        name ->
                            versionIn(line).stream()
                                .map(
                                    tried ->
                                        new Rollback(
                                            diff.path(),
                                            name,
                                            tried,
                                            kept.getOrDefault(keyOf(line), tried),
                                            keyOf(line)))))
        .filter(rollback -> isBelow(rollback.kept, rollback.tried));
  }

  /** "chokidar v4" where the major version went back, and otherwise "chokidar 3.6.1". */
  String subject() {
    int major = numbers(tried)[0];
    return name + (major == numbers(kept)[0] ? " " + tried : " v" + major);
  }

  boolean isNamedIn(String text) {
    return PlainWords.of(text).containsAll(PlainWords.of(name)) || text.contains(tried);
  }

  /** Whether a version of the file still keeps the package below what was tried. */
  boolean holdsIn(String text) {
    String now = versions(FileDiff.lines(text)).get(line);
    boolean major = numbers(tried)[0] != numbers(kept)[0];
    return now != null && (major ? numbers(now)[0] < numbers(tried)[0] : isBelow(now, tried));
  }

  private static Map<Long, String> versions(Stream<String> lines) {
    Map<Long, String> versions = new HashMap<>();
    lines.forEach(line -> versionIn(line).ifPresent(it -> versions.putIfAbsent(keyOf(line), it)));
    return versions;
  }

  private static Optional<String> versionIn(String line) {
    return VERSION.matcher(line).results().map(MatchResult::group).findFirst();
  }

  /** The words before the version: a range's sign or a remark after it may come and go. */
  private static long keyOf(String line) {
    return Ids.hash(String.join(" ", PlainWords.of(VERSION.split(line, 2)[0])));
  }

  private static boolean isBelow(String version, String other) {
    return Arrays.compare(numbers(version), numbers(other)) < 0;
  }

  private static int[] numbers(String version) {
    return Arrays.copyOf(
        Stream.of(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray(), 4);
  }
}
