package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import java.util.ArrayList;
import java.util.List;

/** Keeps the newest few of the entries that it is offered, without sorting them all. */
final class Newest {
  private final List<Entry> kept = new ArrayList<>();
  private final int limit;
  private int offered;

  Newest(int limit) {
    this.limit = limit;
  }

  void offer(Entry entry) {
    offered++;
    int low = 0;
    int high = kept.size();
    while (low < high) {
      // Most entries are older than the last one kept, so that one is tried first.
      int middle = high == limit ? high - 1 : (low + high) >>> 1;
      if (entry.createdAt().isAfter(kept.get(middle).createdAt())) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    if (low < limit) {
      kept.add(low, entry);
      if (kept.size() > limit) {
        kept.remove(limit);
      }
    }
  }

  /** The newest first. */
  List<Entry> entries() {
    return kept;
  }

  boolean keptAll() {
    return offered == kept.size();
  }
}
