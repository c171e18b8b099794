package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The names that a commit took out of the project's code, and those that it brought in.
 *
 * @param titled how many of the removed names its title has; they come first
 * @param comment those that it took out with them, shortened
 * @param paths the files that were read for them
 * @param inProduct false if it changed only tests, samples and documents
 */
record ChangedNames(
    List<String> removed,
    int titled,
    List<String> added,
    String comment,
    List<String> paths,
    boolean inProduct) {
  private static final int MOST_FILES = 6;
  private static final int MOST_REMOVED = 6;
  private static final int MOST_ADDED = 3;

  /** In a longer change, a name that stands once is a detail. */
  private static final int FEW_LINES = 30;

  private static final int MOST_TRIED = 16;
  private static final int SHORTEST_NAME = 4;
  private static final int FEWEST_WORDS_IN_COMMENT = 4;
  private static final int LONGEST_COMMENT = 300;

  static ChangedNames of(String title, String parent, String commit, Timeline timeline) {
    List<FileChange> all = timeline.changes(parent, commit).orElse(List.of());
    List<FileChange> own =
        first(all, change -> isOwnCode(change.path()) || isDeletedByName(change, title));
    List<FileChange> changes =
        own.isEmpty() ? first(all, change -> FileRole.of(change.path()) == FileRole.TEST) : own;
    List<FileDiff> diffs =
        changes.stream().flatMap(it -> FileDiff.of(it, timeline).stream()).toList();
    List<FileDiff> cores = Lists.map(diffs, FileDiff::narrowed);
    List<FileDiff> undone = Lists.map(cores, FileDiff::reversed);
    Set<String> inTitle = CodeWords.counted(List.of(lower(title))).keySet();
    List<String> removed =
        newNames(undone, Lists.map(diffs, FileDiff::after), inTitle, MOST_REMOVED);
    return new ChangedNames(
        removed,
        Lists.filter(removed, name -> inTitle.contains(lower(name))).size(),
        Lists.filter(
            newNames(cores, Lists.map(diffs, FileDiff::before), inTitle, MOST_ADDED),
            name -> !OrdinaryWords.contains(lower(name))),
        newComments(undone),
        Lists.map(changes, FileChange::path),
        !own.isEmpty());
  }

  /** Each part starts with a semicolon. */
  String inWords() {
    return (removed.isEmpty() ? "" : "; removed " + String.join(", ", removed))
        + (added.isEmpty() ? "" : "; added " + String.join(", ", added))
        + (comment.isEmpty() ? "" : "; removed the comment “" + comment + "”");
  }

  /** Whether those files have what the title names again, or else most of the names. */
  boolean areBack(TipFiles tip) {
    List<String> sought = titled > 0 ? removed.subList(0, titled) : removed;
    return 2 * Lists.filter(sought, name -> tip.haveName(name, paths)).size() > sought.size();
  }

  private static List<FileChange> first(List<FileChange> changes, Predicate<FileChange> wanted) {
    return changes.stream()
        .filter(change -> wanted.test(change) && SafeNames.isSafe(change.path()))
        .limit(MOST_FILES)
        .toList();
  }

  /** Those of the title, and then the most frequent. A secret's value looks like any name. */
  private static List<String> newNames(
      List<FileDiff> diffs, List<String> earlier, Set<String> title, int most) {
    List<String> lines = diffs.stream().flatMap(diff -> diff.added().stream()).toList();
    Map<String, Integer> counts = CodeWords.counted(lines);
    Predicate<String> titled = name -> title.contains(lower(name));
    Predicate<String> telling =
        name ->
            (lines.size() <= FEW_LINES || counts.getOrDefault(name, 0) > 1)
                && name.length() >= SHORTEST_NAME
                && !OrdinaryWords.contains(lower(name));
    return counts.keySet().stream()
        .filter(titled.or(telling))
        .sorted(
            Comparator.<String, Boolean>comparing(titled.negate()::test)
                .thenComparing(name -> -counts.getOrDefault(name, 0)))
        .limit(MOST_TRIED)
        .filter(name -> earlier.stream().noneMatch(text -> CodeWords.has(text, name)))
        .limit(most)
        .filter(
            name ->
                lines.stream()
                    .filter(line -> line.contains(name))
                    .limit(MOST_FILES)
                    .allMatch(SafeNames::isSafe))
        .toList();
  }

  private static String newComments(List<FileDiff> diffs) {
    return Text.excerpt(
        diffs.stream()
            .flatMap(diff -> diff.addedComments(line -> true).stream())
            .filter(
                it ->
                    PlainWords.of(it).size() >= FEWEST_WORDS_IN_COMMENT
                        && !lower(it).contains("license"))
            .limit(MOST_REMOVED)
            .collect(Collectors.joining(" / ")),
        LONGEST_COMMENT);
  }

  private static boolean isDeletedByName(FileChange change, String title) {
    return change.isDeletion() && title.contains(Glob.fileName(change.path()));
  }

  private static boolean isOwnCode(String path) {
    FileRole role = FileRole.of(path);
    return (role == FileRole.SOURCE || role == FileRole.BUILD) && !SamplePaths.isSample(path);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
