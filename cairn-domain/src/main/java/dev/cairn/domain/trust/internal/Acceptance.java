package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.trust.Conflict;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What accepting a draft does: it becomes a confirmed entry, or joins the one that says the same,
 * and supersedes what it contradicts. Applying it again changes nothing more.
 *
 * @param superseded the entries that it replaces, as they are to be saved after {@code entry}
 */
public record Acceptance(Entry entry, List<Entry> superseded) {

  /** {@code stored} holds the entries of every status, whose ids are taken. */
  public static Acceptance of(Entry staged, List<Entry> active, List<Entry> stored, Instant now) {
    Entry draft = Prohibitions.understood(staged);
    List<String> named = draft.relations().supersedes();
    Entry entry =
        active.stream()
            .filter(other -> !named.contains(other.id()) && Merge.areTwins(other, draft))
            .findFirst()
            .map(twin -> Merge.into(twin, draft))
            .orElseGet(() -> underFreeId(draft, stored));
    Stream<Entry> replaced = active.stream().filter(other -> named.contains(other.id()));
    return replacing(
        entry,
        Stream.concat(replaced, Contradictions.of(entry, active).stream()).distinct().toList(),
        now);
  }

  /** Settles a conflict in favour of its entry. */
  public static Acceptance of(Conflict conflict, Instant now) {
    return replacing(Lifecycle.settled(conflict.entry()), conflict.opposed(), now);
  }

  private static Acceptance replacing(Entry entry, List<Entry> old, Instant now) {
    Entry accepted = Lifecycle.confirmed(Lifecycle.superseding(entry, old), now);
    return new Acceptance(
        accepted, old.stream().map(other -> Lifecycle.superseded(other, accepted, now)).toList());
  }

  /** The original tool gives two subjects that start alike the same id. */
  private static Entry underFreeId(Entry draft, List<Entry> stored) {
    boolean taken =
        stored.stream()
            .anyMatch(other -> other.id().equals(draft.id()) && !Merge.areTwins(other, draft));
    String free = Ids.stable("mem", draft.createdAt(), draft.subject(), Merge.twinKey(draft));
    return taken ? draft.toBuilder().id(free).build() : draft;
  }
}
