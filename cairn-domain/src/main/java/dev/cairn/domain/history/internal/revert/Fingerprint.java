package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.memory.internal.Ids;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lines by which a reverted change is known again.
 *
 * @param lines hashes of the lines that the change added or, if it added none, removed
 * @param names hashes of the compound names that it brought into the file, which outlive a rewrite
 * @param dropped hashes of those that it took out of the file, and that its title has
 */
record Fingerprint(Set<Long> lines, boolean added, Set<Long> names, Set<Long> dropped) {
  static final Fingerprint NONE = new Fingerprint(Set.of(), false, Set.of(), Set.of());

  private static final int MOST_LINES = 50;

  /** Shorter lines, such as a closing brace, turn up anywhere. */
  private static final int TELLING_LENGTH = 12;

  /** Fewer lines or names than this can come together by chance. */
  private static final int DISTINCT = 3;

  /** A second attempt is seldom the first one letter for letter. */
  private static final double ENOUGH = 0.7;

  private static final double SUSPICIOUS = 0.4;

  private static final Pattern WORD = Pattern.compile("\\w{6,}");
  private static final Pattern COMPOUND = Pattern.compile("[a-z][A-Z]|[a-zA-Z]_[a-zA-Z]");

  /** Of the change that the diff takes back, as far as its lines are among {@code tried}. */
  static Fingerprint of(FileDiff revert, Predicate<String> tried, String title) {
    List<String> added = revert.removed().stream().filter(tried).toList();
    List<String> lines = added.isEmpty() ? revert.added().stream().filter(tried).toList() : added;
    List<String> telling = lines.stream().filter(Fingerprint::isTelling).toList();
    Set<Long> names = namesIn(added.stream().filter(Fingerprint::isTelling).limit(MOST_LINES));
    names.removeAll(namesIn(FileDiff.lines(revert.after())));
    Set<Long> dropped = namesIn(Stream.of(title));
    dropped.retainAll(namesIn(FileDiff.lines(revert.after())));
    dropped.removeAll(namesIn(FileDiff.lines(revert.before())));
    return new Fingerprint(
        hashes((telling.isEmpty() ? lines : telling).stream().limit(MOST_LINES)),
        !added.isEmpty(),
        names,
        dropped);
  }

  /** Added lines say more than removed ones, which can vanish for any reason. */
  int strength() {
    return added ? MOST_LINES + lines.size() : lines.size();
  }

  /** Whether a version of the file has the change. */
  boolean matches(String text) {
    return shareOfLines(text) >= ENOUGH
        || (names.size() >= DISTINCT && shareOfNames(text) >= ENOUGH)
        || (!dropped.isEmpty() && share(dropped, namesIn(FileDiff.lines(text))) == 0);
  }

  /** Whether it has so much of the change that it may well be there in other words. */
  boolean resembles(String text) {
    return shareOfLines(text) >= SUSPICIOUS || shareOfNames(text) >= SUSPICIOUS;
  }

  /** Finds the change in any file of the same language, if it is distinct enough for that. */
  Optional<TipSearch.Probe> probe(String path) {
    int needed = (int) Math.ceil(ENOUGH * lines.size());
    return added && lines.size() >= DISTINCT
        ? Optional.of(new TipSearch.Probe(Set.of(TipSearch.extensionOf(path)), lines, needed))
        : Optional.empty();
  }

  private double shareOfLines(String text) {
    double present = share(lines, hashes(FileDiff.lines(text)));
    return added || lines.isEmpty() ? present : 1 - present;
  }

  private double shareOfNames(String text) {
    return names.isEmpty() ? 0 : share(names, namesIn(FileDiff.lines(text)));
  }

  private static double share(Set<Long> wanted, Set<Long> present) {
    return wanted.stream().filter(present::contains).count() / (double) Math.max(1, wanted.size());
  }

  private static Set<Long> namesIn(Stream<String> lines) {
    return hashes(
        lines
            .flatMap(line -> WORD.matcher(line).results())
            .map(MatchResult::group)
            .filter(COMPOUND.asPredicate()));
  }

  private static Set<Long> hashes(Stream<String> texts) {
    return texts.map(Ids::hash).collect(Collectors.toCollection(HashSet::new));
  }

  private static boolean isTelling(String line) {
    return line.length() >= TELLING_LENGTH
        && Stream.of("import ", "use ", "from ", "//", "*", "/*", "# ").noneMatch(line::startsWith);
  }
}
