package dev.cairn.application;

import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.store.Cache;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Remembers which pooled signals an agent was shown, so that their echo is no new sighting. */
final class ServedSignals {

  private static final String NAME = "served";
  private static final int REMEMBERED = 500;

  private final CachedNotes notebook;

  ServedSignals(Cache cache) {
    notebook = new CachedNotes(cache);
  }

  void note(List<ServedEntry> served) {
    List<String> ids = new ArrayList<>();
    for (ServedEntry entry : served) {
      if (entry.section() == Section.CANDIDATES) {
        ids.add(entry.id());
      }
    }
    if (!ids.isEmpty()) {
      Set<String> all = new LinkedHashSet<>(notebook.read(NAME).lines().toList());
      if (all.addAll(ids)) {
        notebook.write(
            NAME,
            all.stream()
                .skip(Math.max(0, all.size() - REMEMBERED))
                .collect(Collectors.joining("\n")));
      }
    }
  }

  boolean contains(String id) {
    return notebook.read(NAME).lines().anyMatch(id::equals);
  }
}
