package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code doctor --fix} makes of a merge conflict in an entry. What the sides say is joined.
 * The entry stays in force, and whatever would end it, replace it or arm it waits for a person.
 */
public record Settlement(Contested conflict, Entry entry, Optional<StagedEntry> question) {
  public static Settlement of(Contested conflict, Instant now) {
    Entry ours = conflict.ours();
    Entry theirs = conflict.theirs();
    boolean theirsLeads = theirs.isConfirmed() && !ours.isConfirmed();
    Entry kept = theirsLeads ? theirs : ours;
    Entry other = theirsLeads ? ours : theirs;
    if (isEditAgainstRetirement(ours, theirs) && Merge.areTwins(ours, theirs)) {
      Entry joined = joined(kept, other);
      Entry retired =
          joined.toBuilder().status(ours.isActive() ? theirs.status() : ours.status()).build();
      Message why =
          Message.of(
              "One branch retired {0}, and another changed it. Accepting archives it.", kept.id());
      return new Settlement(
          conflict,
          joined.toBuilder().status(Status.ACTIVE).build(),
          Optional.of(question(conflict, retired, why, now)));
    }
    boolean arms = kept.isConfirmed() && !other.isConfirmed() && Merge.addsRules(kept, other);
    if (!arms && sayTheSame(kept, other)) {
      return new Settlement(conflict, joined(kept, other), Optional.empty());
    }
    String id =
        Ids.stable("mem", other.updatedAt(), other.subject(), other.id() + other.updatedAt());
    Entry rival =
        Lifecycle.superseding(
            other.toBuilder().id(id).status(Status.ACTIVE).build(), List.of(kept));
    Message why =
        Message.of(
            "Two branches changed {0} in ways that cannot be joined. Accepting takes this version instead.",
            kept.id());
    return new Settlement(
        conflict,
        kept.toBuilder().status(Status.ACTIVE).build(),
        Optional.of(question(conflict, rival, why, now)));
  }

  public Message done() {
    return question.isEmpty()
        ? Message.of("Joined both sides of {0}. Stage it with `git add`.", conflict.file())
        : Message.of(
            "Settled {0}, and sent what could not be joined to `cairn review`. Stage both with `git add`.",
            conflict.file());
  }

  /**
   * Git merges a changed status without asking, so both sides may show it. The side that changed it
   * is the one whose latest change is that event.
   */
  private static boolean isEditAgainstRetirement(Entry ours, Entry theirs) {
    if (ours.isActive() || theirs.isActive()) {
      return ours.isActive() != theirs.isActive();
    }
    boolean noted =
        EntryEvent.retiring(ours).isPresent() && EntryEvent.retiring(theirs).isPresent();
    return !noted || endsWithRetirement(ours) != endsWithRetirement(theirs);
  }

  private static boolean endsWithRetirement(Entry entry) {
    return Lists.any(
        EntryEvent.of(entry),
        event ->
            event.action().equals(entry.status().spelling())
                && event.at().equals(entry.updatedAt()));
  }

  /** Whether they agree in all that holds only one value. */
  private static boolean sayTheSame(Entry one, Entry other) {
    return Merge.areTwins(one, other)
        && one.summary().equals(other.summary())
        && one.effect() == other.effect()
        && (one.chosen().isEmpty()
            || other.chosen().isEmpty()
            || one.chosen().get().what().equals(other.chosen().get().what()));
  }

  private static Entry joined(Entry kept, Entry other) {
    Relations one = kept.relations();
    Relations two = other.relations();
    return Merge.withVersion(kept, other).toBuilder()
        .relations(
            new Relations(
                Lifecycle.plus(one.related(), two.related()),
                Lifecycle.plus(one.conflicts(), two.conflicts()),
                Lifecycle.plus(one.supersedes(), two.supersedes())))
        .build();
  }

  private static StagedEntry question(Contested conflict, Entry draft, Message why, Instant now) {
    Entry ours = conflict.ours();
    String id =
        Ids.stable(
            "staged",
            draft.updatedAt(),
            draft.subject(),
            ours.id() + ours.updatedAt() + conflict.theirs().updatedAt());
    return new StagedEntry(
        id,
        ours.id(),
        draft,
        StagedEntry.Review.PENDING,
        why.toString(),
        Optional.empty(),
        now,
        Map.of());
  }
}
