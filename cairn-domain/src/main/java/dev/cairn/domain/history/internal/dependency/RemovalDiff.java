package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the diff of a commit says about the packages that it took out.
 *
 * @param fetched what it has the build fetch undeclared: by a command, or as a package's extra
 * @param comments those that it added
 */
record RemovalDiff(int files, List<String> fetched, List<String> comments) {
  /** A commit of more files does too many things for a coincidence in it to mean anything. */
  private static final int FOCUSED_FILES = 12;

  private static final int BUILD_FILES = 20;
  private static final Pattern FETCH =
      Pattern.compile("\\b(?:install|npx|pipx|uvx) ([^#&|;]++)|\\w\\[([\\w, -]++)]");

  static RemovalDiff of(List<FileChange> changes, Timeline timeline) {
    List<FileDiff> builds = diffs(changes, FileRole.BUILD, BUILD_FILES, timeline);
    List<String> fetched = new ArrayList<>();
    for (FileDiff build : Lists.map(builds, FileDiff::narrowed)) {
      List<String> before = fetchedIn(build.before());
      fetchedIn(build.after()).stream().filter(it -> !before.contains(it)).forEach(fetched::add);
    }
    // A comment in code mostly says what the code does, in words that a package may be named for.
    Stream<String> inCode =
        commentsIn(diffs(changes, FileRole.SOURCE, FOCUSED_FILES, timeline))
            .filter(it -> Wording.REMOVAL.isIn(it) || Wording.WARNING.isIn(it));
    List<String> comments = Stream.concat(commentsIn(builds), inCode).toList();
    return new RemovalDiff(changes.size(), fetched, comments);
  }

  boolean isFocused() {
    return files <= FOCUSED_FILES;
  }

  boolean fetches(PackageName name) {
    return fetched.stream().anyMatch(name::isListedIn);
  }

  private static List<FileDiff> diffs(
      List<FileChange> changes, FileRole role, int most, Timeline timeline) {
    return changes.stream()
        .filter(change -> !change.isDeletion() && FileRole.of(change.path()) == role)
        .limit(most)
        .flatMap(change -> FileDiff.of(change, timeline).stream())
        .toList();
  }

  private static Stream<String> commentsIn(List<FileDiff> diffs) {
    return diffs.stream().flatMap(diff -> diff.narrowed().addedComments(line -> true).stream());
  }

  private static List<String> fetchedIn(String text) {
    return FileDiff.lines(text)
        .flatMap(line -> FETCH.matcher(line).results())
        .map(match -> Objects.requireNonNullElse(match.group(1), match.group(2)))
        .toList();
  }
}
