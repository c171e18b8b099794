package dev.cairn.application;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.internal.Lists;
import java.util.LinkedHashSet;
import java.util.List;

/** The ids of the latest records that something happened to on this machine. */
record RememberedIds(CachedNotes notes, String name) {
  private static final int MOST = 500;

  /** The candidates that an agent was shown, whose echo is no new sighting. */
  static RememberedIds served(Cache cache) {
    return new RememberedIds(new CachedNotes(cache), "served");
  }

  /** What was written since a session last ended here, as against what came with a pull. */
  static RememberedIds written(Cache cache) {
    return new RememberedIds(new CachedNotes(cache), "written");
  }

  void add(List<String> ids) {
    if (!ids.isEmpty() && !all().containsAll(ids)) {
      Cache.Turn turn = notes.cache().takeTurn(name);
      try (turn) {
        List<String> latestFirst = List.copyOf(new LinkedHashSet<>(Lists.concat(ids, all())));
        notes.write(name, String.join("\n", Lists.first(latestFirst, MOST)));
      }
    }
  }

  List<String> all() {
    return List.of(notes.read(name).split("\n", -1));
  }

  void clear() {
    notes.write(name, "");
  }
}
