package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Health;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The changes of standing that an entry goes through. */
public final class Lifecycle {

  private Lifecycle() {}

  /** A person vouches for the entry as it is now, which also clears a stale mark. */
  public static Entry confirmed(Entry entry, Instant now) {
    Health health = entry.health().state() == Health.State.STALE ? Health.OK : entry.health();
    return entry.toBuilder()
        .origin(Origin.CONFIRMED)
        .health(health)
        .revisit(new Revisit(entry.revisit().when(), Revisit.State.NOT_MET))
        .confirmedAt(now)
        .updatedAt(now)
        .build();
  }

  public static Entry withStatus(Entry entry, Status status, Instant now) {
    return entry.toBuilder().status(status).updatedAt(now).build();
  }

  /** The old entry, once {@code successor} has taken its place. */
  public static Entry superseded(Entry old, Entry successor, Instant now) {
    Relations relations = old.relations();
    List<String> related = plus(relations.related(), List.of(successor.id()));
    return withStatus(settled(old), Status.SUPERSEDED, now).toBuilder()
        .relations(new Relations(related, List.of(), relations.supersedes()))
        .build();
  }

  /** The successor, noting the entries that it replaces. */
  public static Entry superseding(Entry successor, List<Entry> replaced) {
    Relations relations = successor.relations();
    List<String> ids = plus(relations.supersedes(), replaced.stream().map(Entry::id).toList());
    return successor.toBuilder()
        .relations(new Relations(relations.related(), relations.conflicts(), ids))
        .build();
  }

  /** The active entry that took the place of the one with this id. */
  public static Optional<Entry> successorOf(String id, Collection<Entry> entries) {
    return Lists.find(entries, it -> it.isActive() && it.relations().supersedes().contains(id));
  }

  /** The entry without its marks of a conflict. */
  public static Entry settled(Entry entry) {
    Relations relations = entry.relations();
    return entry.toBuilder()
        .health(entry.health().state() == Health.State.CONFLICTED ? Health.OK : entry.health())
        .relations(new Relations(relations.related(), List.of(), relations.supersedes()))
        .build();
  }

  /** Each id once. */
  public static List<String> plus(List<String> ids, List<String> more) {
    return Stream.concat(ids.stream(), more.stream()).distinct().toList();
  }

  /**
   * Whether it was archived because what taught it no longer holds, and not by a person's choice.
   */
  public static boolean isRetired(Entry entry) {
    return entry.status() == Status.ARCHIVED && entry.health().state() == Health.State.STALE;
  }
}
