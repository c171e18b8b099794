package dev.cairn.application;

import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.internal.Lists;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Remembers which pooled signals an agent was shown, so that their echo is no new sighting. */
record ServedSignals(CachedNotes notes) {

  private static final String NAME = "served";
  private static final int REMEMBERED = 500;

  void note(List<ServedEntry> served) {
    List<ServedEntry> candidates =
        Lists.filter(served, entry -> entry.section() == Section.CANDIDATES);
    if (!candidates.isEmpty()) {
      Set<String> all = new LinkedHashSet<>(Lists.map(candidates, ServedEntry::id));
      if (!remembered().containsAll(all)) {
        all.addAll(remembered());
        notes.write(NAME, String.join("\n", Lists.first(List.copyOf(all), REMEMBERED)));
      }
    }
  }

  /** The latest first. */
  private List<String> remembered() {
    return List.of(notes.read(NAME).split("\n", -1));
  }

  boolean contains(String id) {
    return remembered().contains(id);
  }
}
