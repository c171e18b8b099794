package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.memory.Entry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The passages that some entries already tell of. */
public final class CitedPassages {
  /** The key under which an entry's extras hold the id of the passage that it was learned from. */
  public static final String KEY = "passage";

  private final Set<String> passages = new HashSet<>();
  private final Set<String> commits = new HashSet<>();

  public CitedPassages(List<Entry> entries) {
    for (Entry entry : entries) {
      if (entry.extras().get(KEY) instanceof String id) {
        passages.add(id);
      }
      commits.addAll(entry.commits());
    }
  }

  /** Whether a model distilled the entry from a passage. */
  public static boolean isLearned(Entry entry) {
    return entry.extras().containsKey(KEY);
  }

  /** A commit can teach several things, but what a revert took back is one. */
  public static boolean retells(Entry entry, Passage passage) {
    return isLearned(entry)
        ? passage.id().equals(entry.extras().get(KEY))
        : passage.source() == Passage.Source.REVERT
            && entry.commits().contains(passage.place().commit());
  }

  public boolean contains(Passage passage) {
    return passages.contains(passage.id()) || commits.contains(passage.place().commit());
  }
}
