package dev.cairn.domain.check.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.codec.internal.FieldCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The changes that lessons say were reverted. They are read from the reverting commit, which every
 * full clone has, whereas the reverted one may have been squashed away. Commits never change, so
 * each is read once and kept in the cache.
 */
record RevertedChanges(Changes changes, Cache cache) {
  private static final String NAME = "reverted-changes";

  /** Apart, so that a change which meets no revert does not pay for the reflection. */
  private static final class Stored {
    static final Codec<Map<List<String>, RevertedChange>> CODEC =
        Codec.map(Codec.TEXT.list(), FieldCodecs.of(RevertedChange.class));
  }

  /** By the lessons' commits. A revert that this clone cannot read is left out. */
  Map<List<String>, RevertedChange> of(List<Entry> lessons) {
    Map<List<String>, RevertedChange> known =
        cache.read(NAME).map(Stored.CODEC::decode).orElseGet(HashMap::new);
    Set<List<String>> unknown = new HashSet<>();
    for (Entry lesson : lessons) {
      if (!known.containsKey(lesson.commits())) {
        unknown.add(lesson.commits());
      }
    }
    return unknown.isEmpty() ? known : read(unknown, known);
  }

  private Map<List<String>, RevertedChange> read(
      Set<List<String>> unknown, Map<List<String>, RevertedChange> known) {
    Map<String, List<ChangedFile>> made =
        changes.madeBy(unknown.stream().flatMap(List::stream).distinct().toList());
    // What was read without the reverted commits is not kept: a deeper clone may have them.
    Map<List<String>, RevertedChange> all = new HashMap<>();
    for (List<String> commits : unknown) {
      List<ChangedFile> revert = made.get(commits.get(0));
      if (revert != null) {
        boolean whole = made.keySet().containsAll(commits);
        List<ChangedFile> again = revert.stream().map(ChangedFile::inverse).toList();
        List<ChangedFile> tried =
            whole
                ? commits.stream()
                    .skip(1)
                    .flatMap(it -> made.getOrDefault(it, List.of()).stream())
                    .toList()
                : List.of();
        (whole ? known : all)
            .put(commits, RevertedChange.of(again, tried.isEmpty() ? again : tried));
      }
    }
    cache.write(NAME, Stored.CODEC.encode(known));
    all.putAll(known);
    return all;
  }
}
