package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.internal.ChangedFile.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A merge answers only for what it adds to each of its parents. */
public final class MergeChange {
  private MergeChange() {}

  /** What two changes with the same result have in common. Each starts from one parent. */
  public static Change ownPart(Change fromOne, Change fromOther) {
    NetChange one = new NetChange(fromOne.files());
    NetChange other = new NetChange(fromOther.files());
    Map<String, ChangedFile> others = new HashMap<>();
    fromOther.files().forEach(file -> others.put(file.path(), file));
    List<ChangedFile> files = new ArrayList<>();
    for (ChangedFile file : fromOne.files()) {
      ChangedFile twin = others.get(file.path());
      if (twin != null) {
        // A line that one parent has in another file, as before a rename, is not the merge's.
        ChangedFile own =
            new ChangedFile(
                file.path(),
                shared(
                    file.added(),
                    twin.added(),
                    Line::number,
                    key -> one.adds(key) && other.adds(key)),
                shared(
                    file.removed(),
                    twin.removed(),
                    Line::key,
                    key -> one.removes(key) && other.removes(key)));
        if (hasLines(own) || !(hasLines(file) || hasLines(twin))) {
          files.add(own);
        }
      }
    }
    return new Change(
        fromOne.folder(),
        files,
        fromOne.declared().stream().filter(fromOther.declared()::contains).toList(),
        Stream.concat(fromOne.undeclared().stream(), fromOther.undeclared().stream()).toList(),
        fromOne.skipped().stream().filter(fromOther.skipped()::contains).toList());
  }

  private static List<Line> shared(
      List<Line> lines, List<Line> others, Function<Line, Object> identity, LongPredicate counts) {
    Set<Object> theirs = others.stream().map(identity).collect(Collectors.toSet());
    return lines.stream()
        .filter(line -> theirs.contains(identity.apply(line)) && counts.test(line.key()))
        .toList();
  }

  private static boolean hasLines(ChangedFile file) {
    return !file.added().isEmpty() || !file.removed().isEmpty();
  }
}
