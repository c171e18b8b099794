package dev.cairn.domain.aging.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What each entry may cite, where that was not noted when it was written. Reading their words for
 * it would take a hook longer than all else, so it is done once for each state of the store.
 */
final class CitedQuotes {
  private static final String NAME = "quotes";

  private CitedQuotes() {}

  /** By id, for the entries that have any. An empty {@code revision} is never the same. */
  static Map<String, List<String>> of(List<Entry> entries, String revision, Cache cache) {
    Codec<Map<String, List<String>>> codec = Codec.map(Codec.TEXT, Codec.TEXT.list());
    Map<String, List<String>> kept = cache.read(NAME).map(codec::decode).orElse(Map.of());
    if (!revision.isEmpty() && List.of(revision).equals(kept.get(""))) {
      return kept;
    }
    Map<String, List<String>> quotes = new HashMap<>();
    for (Entry entry : entries) {
      Set<String> found = Citations.areNoted(entry) ? Set.of() : Citations.quotesIn(entry);
      if (!found.isEmpty()) {
        quotes.put(entry.id(), List.copyOf(found));
      }
    }
    quotes.put("", List.of(revision));
    cache.write(NAME, codec.encode(quotes));
    return quotes;
  }
}
