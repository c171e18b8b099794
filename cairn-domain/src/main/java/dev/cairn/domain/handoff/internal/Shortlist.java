package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Keeps the few entries that matter most of the many that it is offered, without sorting them. */
final class Shortlist {
  /** A line typed without a date is probably new, but a file full of them is not. */
  private static final int UNDATED_AS_NEWEST = 4;

  private record Ranked(Entry entry, int weight, Instant time) {
    boolean outranks(Ranked other) {
      return weight != other.weight ? weight > other.weight : time.isAfter(other.time);
    }
  }

  private final int capacity;
  private final Aging aging;
  private final List<Ranked> best = new ArrayList<>();
  private int offered;
  private int undated;

  Shortlist(int capacity, Aging aging) {
    this.capacity = capacity;
    this.aging = aging;
  }

  /** Of two equals, the one that was offered first wins. */
  void offer(Entry entry) {
    offered++;
    boolean asNewest = entry.createdAt().equals(Instant.EPOCH) && undated++ < UNDATED_AS_NEWEST;
    Ranked ranked = new Ranked(entry, weight(entry), asNewest ? Instant.MAX : entry.createdAt());
    int place = best.size();
    while (place > 0 && ranked.outranks(best.get(place - 1))) {
      place--;
    }
    if (place < capacity) {
      best.add(place, ranked);
    }
    if (best.size() > capacity) {
      best.remove(capacity);
    }
  }

  int offered() {
    return offered;
  }

  List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Ranked ranked : best) {
      entries.add(ranked.entry());
    }
    return entries;
  }

  /** What binds everywhere, then what is due, then what somebody said before what Git implies. */
  private int weight(Entry entry) {
    return (entry.isGlobal() ? 4 : 0)
        + (aging.revisit().containsKey(entry.id()) ? 2 : 0)
        + (entry.origin() == Origin.GIT ? 0 : 1);
  }
}
