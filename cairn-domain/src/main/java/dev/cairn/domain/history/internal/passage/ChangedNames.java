package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
  private static final int MOST_FILES = 8;
  private static final int MOST_REMOVED = 4;
  private static final int MOST_ADDED = 2;
  private static final int LONGEST_COMMENT = 300;

  static ChangedNames of(String title, String parent, String commit, Timeline timeline) {
    List<FileChange> all =
        Lists.filter(
            timeline.changes(parent, commit).orElse(List.of()),
            change -> SafeNames.isSafe(change.path()));
    List<FileChange> own = Lists.filter(all, change -> isOwnCode(change.path()));
    List<FileChange> changes =
        Lists.first(
            own.isEmpty() ? Lists.filter(all, it -> FileRole.of(it.path()) == FileRole.TEST) : own,
            MOST_FILES);
    Map<String, Integer> before = new LinkedHashMap<>();
    Map<String, Integer> after = new LinkedHashMap<>();
    List<FileDiff> diffs =
        changes.stream().flatMap(it -> FileDiff.of(it, timeline).stream()).toList();
    for (FileDiff diff : diffs) {
      count(diff.before(), before);
      count(diff.after(), after);
    }
    Map<String, Integer> inTitle = new LinkedHashMap<>();
    count(title.toLowerCase(Locale.ROOT), inTitle);
    List<String> removed = telling(before, after, inTitle.keySet(), diffs, MOST_REMOVED);
    int titled = Lists.filter(removed, name -> inTitle.containsKey(lower(name))).size();
    return new ChangedNames(
        removed,
        titled,
        Lists.filter(
            telling(after, before, inTitle.keySet(), diffs, MOST_ADDED),
            name -> !OrdinaryWords.contains(lower(name))),
        Text.excerpt(
            diffs.stream()
                .flatMap(diff -> diff.reversed().addedComments(line -> true).stream())
                .filter(it -> !it.contains("icense"))
                .limit(MOST_REMOVED)
                .collect(Collectors.joining(" / ")),
            LONGEST_COMMENT),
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
  boolean areBack(TipNames tip) {
    List<String> sought = titled > 0 ? removed.subList(0, titled) : removed;
    return 2 * Lists.filter(sought, name -> tip.hasName(name, paths)).size() > sought.size();
  }

  /** Counts the words of a text, of which hyphens are part, as in a package's name. */
  static void count(String text, Map<String, Integer> counts) {
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if (c >= 0x80 || !(Character.isLetterOrDigit(c) || c == '_' || (c == '-' && at > start))) {
        if (at - start > 1 && Character.isLetter(text.charAt(start))) {
          counts.merge(text.substring(start, at), 1, Integer::sum);
        }
        start = at + 1;
      }
    }
  }

  /** A word that was the value of a secret no longer looks like one, so its line is asked. */
  private static List<String> telling(
      Map<String, Integer> names,
      Map<String, Integer> others,
      Set<String> title,
      List<FileDiff> diffs,
      int most) {
    Set<String> kept =
        others.keySet().stream().map(ChangedNames::lower).collect(Collectors.toSet());
    List<String> only =
        new ArrayList<>(Lists.filter(names.keySet(), name -> !kept.contains(lower(name))));
    only.sort(
        Comparator.<String, Boolean>comparing(name -> !title.contains(lower(name)))
            .thenComparing(name -> -names.getOrDefault(name, 0)));
    Set<String> seen = new HashSet<>();
    return only.stream()
        .filter(
            name ->
                title.contains(lower(name))
                    || (names.getOrDefault(name, 0) > 1
                        && name.length() > 3
                        && !OrdinaryWords.contains(lower(name))))
        .filter(name -> seen.add(lower(name)))
        .limit(most)
        .filter(name -> title.contains(lower(name)) || isNoSecret(name, diffs))
        .toList();
  }

  private static boolean isNoSecret(String name, List<FileDiff> diffs) {
    for (FileDiff diff : diffs) {
      for (String text : List.of(diff.before(), diff.after())) {
        int at = text.indexOf(name);
        if (at >= 0) {
          int end = text.indexOf('\n', at);
          String line =
              text.substring(text.lastIndexOf('\n', at) + 1, end < 0 ? text.length() : end);
          return line.length() < 400 && Secrets.redact(line).kinds().isEmpty();
        }
      }
    }
    return false;
  }

  private static boolean isOwnCode(String path) {
    FileRole role = FileRole.of(path);
    return (role == FileRole.SOURCE || role == FileRole.BUILD) && !SamplePaths.isSample(path);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
