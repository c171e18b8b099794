package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.signal.internal.Placeholders;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the review queue to one item a subject, and what a person deleted out of it. */
record ReviewQueueRules(List<StagedEntry> staged) {

  Routing stage(Proposal proposal, Message doubt) {
    Entry draft = Lifecycle.superseding(proposal.draft(), proposal.replaces().stream().toList());
    Message reason = Message.of("{0} It waits for `cairn review`.", doubt);
    Optional<StagedEntry> pending = find(draft, StagedEntry.Review.PENDING);
    if (pending.isPresent()) {
      Entry merged = Merge.into(pending.get().draft(), draft);
      return Routing.staged(
          reason,
          pending.get().with(Lifecycle.superseding(merged, proposal.replaces().stream().toList())));
    }
    boolean deleted =
        alike(draft)
            .anyMatch(
                item ->
                    item.review() == StagedEntry.Review.REJECTED
                        && !Merge.adds(item.draft(), draft));
    if (deleted && !proposal.commanded()) {
      return Routing.dropped(Message.of("A person deleted this in review."), "");
    }
    Optional<Phase> phase =
        proposal.type() == SignalType.STAGE_SIGNAL
            ? Phase.namedIn(draft.subject())
            : Optional.empty();
    String origin = proposal.signal().map(Signal::id).orElse(draft.id());
    return Routing.staged(reason, StagedEntry.pending(draft, origin, doubt.toString(), phase));
  }

  /** Pools a signal, and stages its subject if this sighting is the one that it lacked. */
  Routing sight(Signal signal, Sightings sightings) {
    Entry draft = sightings.draft();
    Optional<StagedEntry> item =
        find(draft, StagedEntry.Review.PENDING)
            .map(pending -> pending.with(Merge.into(pending.draft(), draft)))
            .or(() -> promote(sightings));
    if (item.isEmpty()) {
      Message reason =
          Message.of(
              "Kept as a candidate. The project's policy decides what is written at once; by default, what comes with a reason.");
      return Routing.pooled(reason, Optional.of(signal));
    }
    Message reason = Message.of("{0} It waits for `cairn review`.", seen(sightings));
    return new Routing(
        TrustLevel.L2, reason, item.get().id(), List.of(), item, Optional.of(signal));
  }

  /** The item that these sightings earn, unless their subject has been staged before. */
  Optional<StagedEntry> promote(Sightings sightings) {
    Entry draft = sightings.draft();
    if (!sightings.areEnough()
        || Placeholders.hasNoSubject(draft)
        || alike(draft).findAny().isPresent()) {
      return Optional.empty();
    }
    Signal last = sightings.signals().get(sightings.signals().size() - 1);
    String id = Ids.stable("mem", last.capturedAt(), draft.subject(), last.id());
    Entry named =
        draft.toBuilder().id(id).createdAt(last.capturedAt()).updatedAt(last.capturedAt()).build();
    return Optional.of(
        StagedEntry.pending(named, last.id(), seen(sightings).toString(), Optional.empty()));
  }

  private static Message seen(Sightings sightings) {
    return Message.of("Reported {0} times.", sightings.signals().size());
  }

  private Optional<StagedEntry> find(Entry draft, StagedEntry.Review review) {
    return alike(draft).filter(item -> item.review() == review).findFirst();
  }

  private Stream<StagedEntry> alike(Entry draft) {
    return staged.stream()
        .filter(item -> item.draft().isActive() && Merge.areTwins(item.draft(), draft));
  }
}
