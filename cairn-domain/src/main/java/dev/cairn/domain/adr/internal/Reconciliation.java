package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.Imported;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.adr.internal.EarlierImports.Trace;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.StagedEntry.Review;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Brings memory into line with one record. The entry and the staged item are each worked out from
 * what is stored, so an import that was cut between the two is completed by the next.
 */
final class Reconciliation {

  private final RecordDraft edition;
  private final RecordProvenance imprint;
  private final Optional<Trace<Entry>> known;
  private final List<Trace<StagedEntry>> queued;
  private final Instant now;

  final List<StagedEntry> staged = new ArrayList<>();
  private final List<Message> notes;
  private Optional<Entry> entry;
  private Optional<StagedEntry> item = Optional.empty();

  /** {@code objection} says why the record may not become an active entry unreviewed. */
  Reconciliation(
      RecordDraft edition,
      EarlierImports traces,
      Optional<Message> objection,
      List<Message> doubts,
      Instant now) {
    String earlierFile = traces.claim(edition);
    this.edition = edition;
    this.imprint = edition.imprint();
    this.known = traces.entry(earlierFile);
    this.queued =
        Stream.of(earlierFile, imprint.file())
            .distinct()
            .flatMap(file -> traces.staged(file).stream())
            .toList();
    this.now = now;
    this.notes = new ArrayList<>(doubts);
    this.entry = known.map(Trace::item);
    if (known.isPresent()) {
      update(known.get().item(), known.get().imprint(), objection);
    } else {
      add(objection);
    }
    expireOtherDrafts();
  }

  /** Notes on both entries that this one has replaced the other, once that is retired. */
  void succeed(Reconciliation predecessor) {
    Optional<Entry> old = predecessor.entry.filter(it -> it.status() == Status.SUPERSEDED);
    if (entry.isPresent() && old.isPresent()) {
      predecessor.save(Lifecycle.superseded(old.get(), entry.get(), old.get().updatedAt()));
      save(Lifecycle.superseding(entry.get(), List.of(old.get())));
    }
  }

  Optional<Entry> changedEntry() {
    return entry.filter(wanted -> !known.map(Trace::item).equals(Optional.of(wanted)));
  }

  Imported outcome() {
    Imported.Change change =
        changedEntry().isEmpty() && staged.isEmpty()
            ? Imported.Change.UNCHANGED
            : known.isEmpty() && queued.isEmpty() ? Imported.Change.ADDED : Imported.Change.UPDATED;
    String id =
        item.filter(waiting -> waiting.isPending() || entry.isEmpty())
            .map(StagedEntry::id)
            .orElseGet(() -> entry.orElseThrow().id());
    return new Imported(
        imprint.file(), id, edition.entry().subject(), state(), change, List.copyOf(notes));
  }

  private Imported.State state() {
    if (item.filter(StagedEntry::isPending).isPresent()) {
      return Imported.State.STAGED;
    }
    return entry
        .filter(Entry::isActive)
        .map(active -> active.rejectsSubject() ? Imported.State.REJECTION : Imported.State.DECISION)
        .orElse(Imported.State.RETIRED);
  }

  private void add(Optional<Message> objection) {
    if (imprint.standing() == Standing.PROPOSED) {
      stage(edition.entry(), proposed());
    } else if (imprint.status() != Status.ACTIVE) {
      save(edition.entry().toBuilder().status(imprint.status()).build());
    } else if (objection.isPresent() || deleted().isPresent()) {
      objection.ifPresent(notes::add);
      stage(edition.entry(), objection.orElse(proposed()));
    } else {
      save(edition.entry());
    }
  }

  private void update(Entry old, RecordProvenance was, Optional<Message> objection) {
    if (old.isConfirmed()) {
      updateConfirmed(old, was);
      return;
    }
    Entry updated = rewritten(old, was);
    if (old.status() != was.status()) {
      notes.add(
          Message.of("Its entry was made {0} by hand, and stays so.", old.status().spelling()));
      // The old standing stays on the entry, or the person's hand would no longer show.
      save(
          new RecordProvenance(imprint.file(), was.standing(), imprint.digest())
              .replace(imprint, updated));
    } else if (imprint.status() == Status.ACTIVE
        && objection.isPresent()
        && !imprint.saysTheSameAs(was)) {
      notes.add(objection.get());
      stageInPlaceOf(old, was, objection.get());
    } else {
      save(updated.toBuilder().status(imprint.status()).build());
      if (imprint.standing() == Standing.PROPOSED) {
        stage(updated.toBuilder().status(Status.ACTIVE).build(), proposed());
      }
    }
  }

  /** A person vouched for these words, so only a person changes them. */
  private void updateConfirmed(Entry old, RecordProvenance was) {
    if (old.isActive() && imprint.standing().isRetired()) {
      notes.add(
          Message.of(
              "The record is {0}, but its entry is confirmed. Retire it with `cairn memory archive {1}`.",
              imprint.standing().spelling(), old.id()));
    } else if (old.isActive() && !imprint.digest().equals(was.digest())) {
      Message why = Message.of("The record of the confirmed entry {0} has changed.", old.id());
      notes.add(why);
      stageInPlaceOf(old, was, why);
    }
    save(was.movedTo(imprint.file()).replace(was, old));
  }

  /** A person's edits last until the record says something else. */
  private Entry rewritten(Entry old, RecordProvenance was) {
    return edition.backdate(
        imprint.digest().equals(was.digest())
            ? imprint.replace(was, old)
            : edition.over(old, was, now));
  }

  private void stageInPlaceOf(Entry old, RecordProvenance was, Message why) {
    String id =
        Ids.stable(
            "mem", old.createdAt(), edition.entry().subject(), old.id() + imprint.ref().id());
    Entry draft = edition.over(old, was, now).toBuilder().id(id).status(Status.ACTIVE).build();
    stage(Lifecycle.superseding(draft, List.of(old)), why);
  }

  private void stage(Entry draft, Message why) {
    Optional<StagedEntry> deleted = deleted();
    if (deleted.isPresent()) {
      notes.add(Message.of("A person deleted this in review."));
      item = deleted;
      return;
    }
    Optional<Trace<StagedEntry>> pending =
        queued.stream().filter(trace -> trace.item().isPending()).findFirst();
    StagedEntry waiting =
        pending
            .map(trace -> refreshed(trace.item(), trace.imprint()))
            .orElseGet(
                () -> StagedEntry.pending(draft, draft.id(), why.toString(), Optional.empty()));
    item = Optional.of(waiting);
    if (pending.isEmpty() || !waiting.equals(pending.get().item())) {
      staged.add(waiting);
    }
  }

  private StagedEntry refreshed(StagedEntry pending, RecordProvenance was) {
    return pending.with(rewritten(pending.draft(), was));
  }

  /** A deleted proposal stays deleted, however it is reworded, until the team rules on it. */
  private Optional<StagedEntry> deleted() {
    return queued.stream()
        .filter(trace -> trace.item().review() == Review.REJECTED)
        .filter(
            trace ->
                imprint.saysTheSameAs(trace.imprint())
                    || (imprint.standing() == Standing.PROPOSED
                        && trace.imprint().standing() == Standing.PROPOSED))
        .map(Trace::item)
        .findFirst();
  }

  private void expireOtherDrafts() {
    String wanted = item.map(StagedEntry::id).orElse("");
    queued.stream()
        .map(Trace::item)
        .filter(other -> other.isPending() && !other.id().equals(wanted))
        .forEach(other -> staged.add(other.with(Review.EXPIRED)));
  }

  private void save(Entry wanted) {
    entry = Optional.of(wanted);
  }

  private static Message proposed() {
    return Message.of("Its decision record is only proposed.");
  }
}
