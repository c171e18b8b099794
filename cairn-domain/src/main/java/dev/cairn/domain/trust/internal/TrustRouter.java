package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides what becomes of a proposal. The first rule that matches decides:
 *
 * <ol>
 *   <li>What an active entry already says is merged into it (L0), or staged if that is confirmed.
 *   <li>Global scope, a change of stage and a contradiction wait for a person (L2).
 *   <li>So does what the policy sends to review.
 *   <li>What the policy allows, or a command gives, is written (L3).
 *   <li>Low confidence is dropped (L0).
 *   <li>The rest is pooled (L1), and staged once it has been seen three times.
 * </ol>
 */
public final class TrustRouter {

  private final PolicyRules policy;
  private final List<Entry> active;
  private final ReviewQueueRules desk;
  private final List<Signal> pool;
  private final Predicate<String> wasServed;
  private @Nullable Contradictions contradictions;

  /**
   * A router for one state of a project's memory.
   *
   * @param wasServed whether the pooled signal with this id has been served as a candidate
   */
  public TrustRouter(
      PolicyRules policy,
      List<Entry> active,
      List<StagedEntry> staged,
      List<Signal> pool,
      Predicate<String> wasServed) {
    this.policy = policy;
    this.active = active;
    this.desk = new ReviewQueueRules(staged);
    this.pool = pool;
    this.wasServed = wasServed;
  }

  public Routing route(Proposal proposal) {
    Entry draft = proposal.draft();
    Optional<Entry> twin = twinOf(proposal);
    if (twin.isPresent() && proposal.replaces().isEmpty()) {
      return merge(twin.get(), proposal);
    }
    Optional<Message> doubt =
        hardRule(proposal, twin).or(() -> policy.askingForReview(proposal.type(), draft));
    if (doubt.isPresent()) {
      return desk.stage(proposal, doubt.get());
    }
    if (proposal.commanded() || policy.allowsWrite(proposal.type(), draft)) {
      return write(twin.map(known -> Merge.into(known, draft)).orElse(draft), proposal);
    }
    if (proposal.replaces().isPresent()) {
      return desk.stage(
          proposal, Message.of("It would supersede {0}.", proposal.replaces().get().id()));
    }
    if (draft.confidence() == Confidence.LOW) {
      return Routing.dropped(Message.of("Dropped: confidence is low."), "");
    }
    return proposal
        .signal()
        .map(this::sight)
        .orElseGet(() -> Routing.pooled(Message.of("Kept as a candidate."), Optional.empty()));
  }

  /** Stages the subjects that have been seen often enough, as happens when branches merge. */
  public List<StagedEntry> overdue() {
    return Sightings.in(pool).stream()
        .filter(Sightings::areEnough)
        .filter(
            sightings ->
                active.stream().noneMatch(entry -> Merge.areTwins(entry, sightings.draft())))
        .flatMap(sightings -> desk.promote(sightings).stream())
        .toList();
  }

  private Optional<Entry> twinOf(Proposal proposal) {
    String replaced = proposal.replaces().map(Entry::id).orElse("");
    return Lists.find(
        active, entry -> !entry.id().equals(replaced) && isRestated(entry, proposal.draft()));
  }

  /** An agent that echoes a served entry may give its id or its summary as the subject. */
  private static boolean isRestated(Entry entry, Entry draft) {
    return Merge.areTwins(entry, draft)
        || entry.id().equals(draft.subject())
        || (entry.type() == draft.type()
            && !entry.summary().equals(entry.subject())
            && entry.summary().equals(draft.subject()));
  }

  private Routing merge(Entry twin, Proposal proposal) {
    Entry addition = Merge.restated(proposal.draft(), twin);
    if (!Merge.adds(twin, addition)) {
      return Routing.dropped(Message.of("Already known."), twin.id());
    }
    if (twin.isConfirmed()) {
      return desk.stage(
          proposal.with(addition), Message.of("Adds to the confirmed entry {0}.", twin.id()));
    }
    Entry merged = Merge.into(twin, addition).toBuilder().updatedAt(addition.createdAt()).build();
    Message reason = Message.of("Already known; what was new has been added to the entry.");
    return Routing.written(TrustLevel.L0, reason, twin.id(), List.of(merged));
  }

  private Optional<Message> hardRule(Proposal proposal, Optional<Entry> twin) {
    if (proposal.type() == SignalType.STAGE_SIGNAL) {
      return Optional.of(Message.of("Only a person changes the stage."));
    }
    if (proposal.draft().isGlobal()) {
      return Optional.of(Message.of("It would bind every task."));
    }
    Optional<Entry> guarded =
        proposal.replaces().filter(old -> old.isGlobal() || old.isConfirmed());
    if (guarded.isPresent() || twin.filter(Entry::isConfirmed).isPresent()) {
      String id = guarded.or(() -> twin).orElseThrow().id();
      return Optional.of(Message.of("It would change {0}, which is global or confirmed.", id));
    }
    // Only a command may overrule the entry that it contradicts.
    String replaced =
        proposal.replaces().filter(old -> proposal.commanded()).map(Entry::id).orElse("");
    List<Entry> opposed =
        proposal.signal().isPresent()
            ? Contradictions.of(proposal.draft(), active)
            : contradictions().against(proposal.draft());
    return Lists.find(opposed, other -> !other.id().equals(replaced)).map(Contradictions::reason);
  }

  /** Indexed once, since a scan routes many lessons. */
  private Contradictions contradictions() {
    if (contradictions == null) {
      contradictions = new Contradictions(active);
    }
    return contradictions;
  }

  private static Routing write(Entry entry, Proposal proposal) {
    if (proposal.replaces().isEmpty()) {
      return Routing.written(
          TrustLevel.L3, Message.of("Written to memory."), entry.id(), List.of(entry));
    }
    Entry old = proposal.replaces().get();
    List<Entry> both =
        List.of(
            Lifecycle.superseding(entry, List.of(old)),
            Lifecycle.superseded(old, entry, proposal.draft().createdAt()));
    return Routing.written(
        TrustLevel.L3,
        Message.of("Written to memory in place of {0}.", old.id()),
        entry.id(),
        both);
  }

  private Routing sight(Signal signal) {
    Sightings earlier = Sightings.of(signal, pool);
    if (!earlier.signals().isEmpty()) {
      Entry candidate = earlier.draft();
      if (wasServed.test(candidate.id()) && !Merge.adds(candidate, signal.draft(signal.id()))) {
        return Routing.dropped(
            Message.of("Cairn served this itself, so it is no new sighting."), candidate.id());
      }
    }
    return desk.sight(signal, earlier.and(signal));
  }
}
