package dev.cairn.domain.text.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Keeps the first few of many items, without sorting them all. Of two equals, the earlier wins. */
public final class Top<T> {
  private final List<T> kept = new ArrayList<>();
  private final int limit;
  private final Comparator<T> order;
  private int offered;

  public Top(int limit, Comparator<T> order) {
    this.limit = limit;
    this.order = order;
  }

  public void offer(T item) {
    offered++;
    int low = 0;
    int high = kept.size();
    while (low < high) {
      // Most items come after the last one kept, so that one is tried first.
      int middle = high == limit ? high - 1 : (low + high) >>> 1;
      if (order.compare(item, kept.get(middle)) < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    kept.add(low, item);
    if (kept.size() > limit) {
      kept.remove(limit);
    }
  }

  public List<T> kept() {
    return kept;
  }

  public int offered() {
    return offered;
  }
}
