package dev.cairn.domain.check.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The changes that lessons say were reverted. They are read from the reverting commit, which every
 * full clone has, whereas the reverted one may have been squashed away. Commits never change, so
 * each is read once and kept in the cache.
 */
final class RevertedChanges {
  private static final String NAME = "reverted-changes";

  private final Changes changes;
  private final Cache cache;

  RevertedChanges(Changes changes, Cache cache) {
    this.changes = changes;
    this.cache = cache;
  }

  /** By the lessons' commits. A revert that this clone cannot read is left out. */
  Map<List<String>, RevertedChange> of(List<Entry> lessons) {
    Map<List<String>, RevertedChange> known = cached();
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
            .put(commits, new RevertedChange(again, tried.isEmpty() ? again : tried));
      }
    }
    keep(known);
    all.putAll(known);
    return all;
  }

  private Map<List<String>, RevertedChange> cached() {
    Map<List<String>, RevertedChange> known = new HashMap<>();
    Optional<ByteBuffer> bytes = cache.read(NAME);
    if (bytes.isPresent()) {
      BytesIn in = new BytesIn(bytes.get());
      for (int left = in.count(); left > 0; left--) {
        known.put(in.texts(), new RevertedChange(in));
      }
    }
    return known;
  }

  private void keep(Map<List<String>, RevertedChange> known) {
    BytesOut out = new BytesOut().count(known.size());
    known.forEach((commits, change) -> change.write(out.texts(commits)));
    cache.write(NAME, out.toBuffer());
  }
}
