package dev.cairn.domain.aging.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What entries may cite, where that was not noted when they were written. Reading their words for
 * it would take a hook longer than all else, so it is done once for each state of the store.
 */
final class UnnotedCitations {
  private static final String NAME = "unnoted";

  /** No entry has this id, so the revision is kept under it. */
  private static final String REVISION = "";

  private final Cache cache;
  private final Codec<Map<String, List<String>>> codec = Codec.map(Codec.TEXT, Codec.TEXT.list());
  private final Map<String, List<String>> quotesById = new HashMap<>();
  private boolean changed;

  /** Nothing is kept for an empty {@code revision}. */
  UnnotedCitations(List<Entry> entries, String revision, Cache cache) {
    this.cache = revision.isEmpty() ? Cache.NONE : cache;
    quotesById.putAll(this.cache.read(NAME).map(codec::decode).orElse(Map.of()));
    if (!List.of(revision).equals(quotesById.get(REVISION))) {
      quotesById.clear();
      for (Entry entry : entries) {
        Set<String> quotes = Citations.areNoted(entry) ? Set.of() : Citations.quotesIn(entry);
        if (!quotes.isEmpty()) {
          quotesById.put(entry.id(), List.copyOf(quotes));
        }
      }
      quotesById.put(REVISION, List.of(revision));
      changed = true;
    }
  }

  List<String> quotesOf(Entry entry) {
    return quotesById.getOrDefault(entry.id(), List.of());
  }

  /** None of its quotes was in its files when it was written, and the past does not change. */
  void dismiss(Entry entry) {
    changed |= quotesById.remove(entry.id()) != null;
  }

  void save() {
    if (changed) {
      cache.write(NAME, codec.encode(quotesById));
    }
  }
}
