package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Top;
import java.time.Instant;
import java.util.List;

/** Keeps the few entries that matter most of the many that it is offered, without sorting them. */
final class Shortlist {
  /** A line typed without a date is probably new, but a file full of them is not. */
  private static final int UNDATED_AS_NEWEST = 4;

  private record Ranked(Entry entry, int weight, Instant time) {
    int compare(Ranked other) {
      return weight != other.weight ? other.weight - weight : other.time.compareTo(time);
    }
  }

  private final Top<Ranked> best;
  private final Aging aging;
  private int undated;

  Shortlist(int capacity, Aging aging) {
    best = new Top<>(capacity, Ranked::compare);
    this.aging = aging;
  }

  void offer(Entry entry) {
    boolean asNewest = entry.createdAt().equals(Instant.EPOCH) && undated++ < UNDATED_AS_NEWEST;
    best.offer(new Ranked(entry, weight(entry), asNewest ? Instant.MAX : entry.createdAt()));
  }

  int offered() {
    return best.offered();
  }

  List<Entry> entries() {
    return Lists.map(best.kept(), Ranked::entry);
  }

  /** What binds everywhere, then what is due, then what somebody said before what Git implies. */
  private int weight(Entry entry) {
    return (entry.isGlobal() ? 4 : 0)
        + (aging.revisit().containsKey(entry.id()) ? 2 : 0)
        + (entry.origin() == Origin.GIT ? 0 : 1);
  }
}
