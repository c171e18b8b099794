package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.Location;
import dev.cairn.domain.check.internal.ChangedFile.Line;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * What a reverted change did, reduced to the lines by which it can be recognised.
 *
 * @param added each line's key, and how much it tells
 * @param size how many lines it changed in the files that have those
 */
record RevertedChange(
    Map<Long, Integer> added, Set<Long> removed, Set<String> fileNames, int size) {
  private static final double SHARE_THAT_COUNTS = 0.7;
  private static final int LETTERS_OF_A_TELLING_LINE = 6;
  private static final int LETTERS_OF_A_DISTINCT_CHANGE = 50;
  private static final List<String> BOILERPLATE =
      List.of("//", "/*", "*", "# ", "<!--", "import ", "from ", "use ", "package ", "#include");

  /**
   * Keeps the most telling part of a change that is not empty: its code before its tests and prose,
   * and statements before imports, comments and braces.
   *
   * @param files what the revert took back, as the change that would bring it in again
   * @param original the reverted commits' own change, which leaves out whatever else the revert did
   */
  static RevertedChange of(List<ChangedFile> files, List<ChangedFile> original) {
    RevertedChange kept = new RevertedChange(new HashMap<>(), new HashSet<>(), new HashSet<>(), 0);
    NetChange net = new NetChange(files);
    NetChange tried = new NetChange(original);
    List<ChangedFile> code = files.stream().filter(RevertedChange::isCode).toList();
    for (List<ChangedFile> part : List.of(code, files)) {
      for (int least : new int[] {LETTERS_OF_A_TELLING_LINE, 0}) {
        if (kept.fileNames.isEmpty()) {
          part.forEach(file -> kept.keep(file, least, net, tried));
        }
      }
    }
    int size = new NetChange(kept.ownAmong(files)).size();
    return new RevertedChange(kept.added, kept.removed, kept.fileNames, size);
  }

  /** Prose, tests, lock files and built files come with a change, and are not its point. */
  private static boolean isCode(ChangedFile file) {
    FileRole role = FileRole.of(file.path());
    return (role == FileRole.SOURCE || role == FileRole.BUILD) && !FileKinds.isProse(file.path());
  }

  private void keep(ChangedFile file, int leastLetters, NetChange net, NetChange tried) {
    for (Line line : file.added()) {
      if (net.adds(line.key()) && tried.adds(line.key()) && letters(line) >= leastLetters) {
        added.put(line.key(), letters(line));
        fileNames.add(Glob.fileName(file.path()));
      }
    }
    for (Line line : file.removed()) {
      if (net.removes(line.key()) && tried.removes(line.key()) && letters(line) >= leastLetters) {
        removed.add(line.key());
        fileNames.add(Glob.fileName(file.path()));
      }
    }
  }

  /** The length of the line's words that are not keywords; none for an import or a comment. */
  private static int letters(Line line) {
    String text = line.text().strip();
    if (BOILERPLATE.stream().anyMatch(text::startsWith)) {
      return 0;
    }
    int letters = (int) text.codePoints().filter(Character::isLetterOrDigit).count();
    for (String word : PlainWords.of(text)) {
      letters -= WordLists.KEYWORDS.contains(word) ? word.length() : 0;
    }
    return letters;
  }

  /** Where {@code files}, whose net change is {@code net}, make this change again. */
  Optional<Location> foundIn(List<ChangedFile> files, NetChange net) {
    if (isDistinct()) {
      return isMostlyAdded(net) ? locate(files) : Optional.empty();
    }
    if (!added.keySet().stream().allMatch(net::adds) || !removed.stream().allMatch(net::removes)) {
      return Optional.empty();
    }
    if (!added.isEmpty() && !removed.isEmpty()) {
      return locate(files);
    }
    // A line or two, or a mere deletion, may be part of anything: it must be most of what happens.
    List<ChangedFile> own = ownAmong(files);
    int room = added.isEmpty() ? size + size / 2 : 2 * size + 3;
    return new NetChange(own).size() <= room ? locate(own) : Optional.empty();
  }

  private List<ChangedFile> ownAmong(List<ChangedFile> files) {
    return files.stream().filter(it -> fileNames.contains(Glob.fileName(it.path()))).toList();
  }

  /** Whether the added lines are too many to come together by chance, wherever they turn up. */
  private boolean isDistinct() {
    return added.size() > 1 && weight(key -> true) >= LETTERS_OF_A_DISTINCT_CHANGE;
  }

  private boolean isMostlyAdded(NetChange net) {
    return added.keySet().stream().filter(net::adds).count() > 1
        && weight(net::adds) >= SHARE_THAT_COUNTS * weight(key -> true);
  }

  private int weight(LongPredicate keys) {
    int weight = 0;
    for (Map.Entry<Long, Integer> line : added.entrySet()) {
      weight += keys.test(line.getKey()) ? line.getValue() : 0;
    }
    return weight;
  }

  /** The first of this change's lines in the file that has most of them. */
  private Optional<Location> locate(List<ChangedFile> files) {
    Optional<Location> best = Optional.empty();
    int most = 0;
    for (ChangedFile file : files) {
      List<Line> lines =
          added.isEmpty()
              ? file.removed().stream().filter(line -> removed.contains(line.key())).toList()
              : file.added().stream().filter(line -> added.containsKey(line.key())).toList();
      if (lines.size() > most) {
        most = lines.size();
        best = Optional.of(new Location(file.path(), lines.get(0).number()));
      }
    }
    return best;
  }
}
