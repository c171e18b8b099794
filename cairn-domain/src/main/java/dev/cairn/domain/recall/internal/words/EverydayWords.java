package dev.cairn.domain.recall.internal.words;

import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words that a project uses for its own parts. Any task may have them, so they do not show
 * which entry it is about. Two neighbours count as one word: "file server" is {@code fileserver}.
 */
public final class EverydayWords {
  /** So many of the latest commits show how the project speaks today. */
  public static final int COMMITS = 1000;

  private static final int FILES_WITH_WORD = 3;
  private static final int COMMITS_WITH_SCOPE = 3;
  private static final int COMMITS_WITH_WORD = 8;
  private static final int MOST_PATHS = 20_000;

  private EverydayWords() {}

  /**
   * Its folders, its commits' scopes, and what recurs in its files' names and commits' subjects.
   */
  public static Set<String> of(List<String> paths, List<String> subjects) {
    Pattern scope =
        Pattern.compile("^(?:\\w++\\(([^)]{1,40})\\)!?|([\\w/.-]{1,40})):|^\\[([^]]{1,40})]");
    Pattern bump = Pattern.compile("(?i)\\b(bump|deps|upgrade|update .* to v?\\d|merge|revert)");
    Set<String> words = new TreeSet<>();
    Map<String, Integer> inFiles = new HashMap<>();
    for (String path : Lists.first(paths, MOST_PATHS)) {
      FileRole role = FileRole.of(path);
      if (role == FileRole.SOURCE) {
        Stream.of(Glob.folderName(path), path.split("/", -1)[0])
            .filter(folder -> !folder.equals(path))
            .forEach(folder -> words.add(key(folder)));
      }
      if (role == FileRole.SOURCE || role == FileRole.TEST) {
        count(Glob.fileName(path), inFiles, FILES_WITH_WORD, words);
      }
    }
    Map<String, Integer> inScopes = new HashMap<>();
    Map<String, Integer> inSubjects = new HashMap<>();
    for (String subject : subjects) {
      Matcher scoped = scope.matcher(subject);
      if (!bump.matcher(subject).find()) {
        count(scoped.find() ? scoped.group() : "", inScopes, COMMITS_WITH_SCOPE, words);
        count(subject, inSubjects, COMMITS_WITH_WORD, words);
      }
    }
    words.removeIf(word -> word.isEmpty() || OrdinaryWords.contains(word));
    return words;
  }

  /** The form in which a name is looked up among them. */
  public static String key(String name) {
    String joined = String.join("", PlainWords.of(name));
    return joined.length() > 3 && joined.endsWith("s") && !joined.endsWith("ss")
        ? joined.substring(0, joined.length() - 1)
        : joined;
  }

  private static void count(
      String text, Map<String, Integer> counts, int enough, Set<String> common) {
    Words words = Words.of(text);
    Set<String> keys = new HashSet<>();
    for (int at = 0; at < words.size(); at++) {
      keys.add(key(words.join(at, at + 1)));
      if (at > 0 && words.get(at).joint() != Word.Joint.APART) {
        keys.add(key(words.join(at - 1, at + 1)));
      }
    }
    for (String key : keys) {
      if (counts.merge(key, 1, Integer::sum) == enough) {
        common.add(key);
      }
    }
  }
}
