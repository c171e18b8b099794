package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Retirement;
import dev.cairn.domain.knowledge.internal.StageChange;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Signature;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.internal.Acceptance;
import dev.cairn.domain.trust.internal.Merger;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;
import dev.cairn.ports.result.StageResult;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A person's rulings on staged items, conflicts and the stage. */
record ReviewService(MemoryTransactions memory, Rulings rulings, Checkout checkout, Clock clock) {
  ReviewQueue queue() {
    Inventory inventory = memory.read();
    List<ReviewItem> items =
        Lists.map(inventory.awaitingReview(), item -> preview(item, inventory));
    return new ReviewQueue(items, Conflict.among(inventory.active()), inventory.skippedFiles());
  }

  ReviewResult accept(List<String> ids) {
    return rule(ids, this::accept, this::keep);
  }

  ReviewResult reject(List<String> ids) {
    return rule(ids, ReviewService::delete, this::archive);
  }

  ReviewResult merge(String id, String intoId) {
    ReviewResult.Ruling made =
        rulings.make(
            id,
            (inventory, batch) -> {
              Optional<StagedEntry> item = inventory.awaitingReview(id);
              Entry other = item.map(StagedEntry::draft).orElseGet(() -> inventory.ownEntry(id));
              Merger merger =
                  Merger.of(other, inventory.ownEntry(intoId), item.isPresent(), clock.instant());
              batch.save(merger.kept());
              item.ifPresentOrElse(
                  staged -> batch.save(staged.with(StagedEntry.Review.ACCEPTED)),
                  () -> batch.save(merger.absorbed()));
              batch.sign(new Signature(checkout::identity, clock.instant(), ""), inventory);
              return new ReviewResult.Ruling(
                  id, Message.of("Merged into {0}.", intoId), intoId, List.of());
            });
    return new ReviewResult(List.of(made), memory.read().skippedFiles());
  }

  StageResult stage() {
    Inventory inventory = memory.read();
    return new StageResult(
        inventory.stage(), StageChange.advice(inventory), inventory.skippedFiles());
  }

  StageResult confirmStage(Optional<Phase> given) {
    memory.update(
        (inventory, batch) -> {
          Stage current = inventory.stage();
          Phase phase = given.orElse(current.phase());
          boolean changes = !current.isConfirmed() || phase != current.phase();
          if (changes) {
            batch.save(StageChange.confirmed(phase, inventory, clock.instant()));
          }
          return changes;
        });
    return stage();
  }

  @FunctionalInterface
  private interface Verdict<T> {
    ReviewResult.Ruling apply(T subject, Inventory inventory, Batch batch);
  }

  /**
   * Checks every id first, then rules one by one, since each ruling changes what the next meets.
   */
  private ReviewResult rule(
      List<String> ids, Verdict<StagedEntry> onItem, Verdict<Conflict> onConflict) {
    Inventory before = memory.read();
    for (String id : ids) {
      if (before.awaitingReview(id).isEmpty() && conflict(before, id).isEmpty()) {
        throw before.find(id).isPresent()
            ? new CairnException(
                CairnException.Code.NOT_FOUND,
                Message.of(
                    "{0} is an entry, and does not wait for review. Use `cairn memory confirm {0}` or `cairn memory archive {0}`.",
                    id))
            : before.notFound(
                Message.of(
                    "Nothing that waits for review has the id \"{0}\". See `cairn review list`.",
                    Text.excerpt(id, 80)),
                id);
      }
    }
    List<ReviewResult.Ruling> made = new ArrayList<>();
    for (String id : ids) {
      made.add(
          rulings.make(
              id,
              (inventory, batch) -> {
                ReviewResult.Ruling ruling =
                    inventory
                        .awaitingReview(id)
                        .map(item -> onItem.apply(item, inventory, batch))
                        .or(
                            () ->
                                conflict(inventory, id)
                                    .map(conflict -> onConflict.apply(conflict, inventory, batch)))
                        .orElseGet(() -> ruling(id, Message.of("Settled already.")));
                batch.sign(new Signature(checkout::identity, clock.instant(), ""), inventory);
                return ruling;
              }));
    }
    return new ReviewResult(made, before.skippedFiles());
  }

  private ReviewResult.Ruling accept(StagedEntry item, Inventory inventory, Batch batch) {
    Optional<Phase> phase = StageChange.askedBy(item, inventory);
    ReviewResult.Ruling ruling;
    if (phase.isPresent()) {
      batch.save(StageChange.confirmed(phase.get(), inventory, clock.instant()));
      ruling = ruling(item.id(), Message.of("The stage is now {0}.", phase.get().spelling()));
    } else if (Retirement.isProposedBy(item)) {
      batch.save(Retirement.accepted(item, inventory));
      ruling = ruling(item.id(), Message.of("Archived {0}.", item.draft().id()));
    } else {
      ruling = save(item.id(), acceptance(item, inventory), batch);
    }
    batch.save(item.with(StagedEntry.Review.ACCEPTED));
    return ruling;
  }

  private ReviewResult.Ruling keep(Conflict conflict, Inventory inventory, Batch batch) {
    return save(conflict.entry().id(), Acceptance.of(conflict, clock.instant()), batch);
  }

  private static ReviewResult.Ruling delete(StagedEntry item, Inventory inventory, Batch batch) {
    batch.save(item.with(StagedEntry.Review.REJECTED));
    return ruling(item.id(), Message.of("Deleted."));
  }

  private ReviewResult.Ruling archive(Conflict conflict, Inventory inventory, Batch batch) {
    String id = conflict.entry().id();
    batch.save(
        Lifecycle.withStatus(
            Lifecycle.settled(conflict.entry()), Status.ARCHIVED, clock.instant()));
    conflict.opposed().stream()
        .filter(other -> other.relations().conflicts().equals(List.of(id)))
        .forEach(other -> batch.save(Lifecycle.settled(other)));
    return ruling(id, Message.of("Archived {0}.", id));
  }

  private static ReviewResult.Ruling save(String id, Acceptance acceptance, Batch batch) {
    Entry entry = acceptance.entry();
    batch.asAdditions();
    batch.save(entry);
    acceptance.superseded().forEach(batch::save);
    String replaced =
        acceptance.superseded().stream().map(Entry::id).collect(Collectors.joining(", "));
    Message outcome =
        replaced.isEmpty()
            ? Message.of("Confirmed {0}.", entry.id())
            : Message.of("Confirmed {0}, which supersedes {1}.", entry.id(), replaced);
    return new ReviewResult.Ruling(
        id,
        outcome,
        entry.id(),
        EntryService.rules(entry),
        Optional.of(EntryService.enforcement(entry)));
  }

  private ReviewItem preview(StagedEntry item, Inventory inventory) {
    Optional<Phase> phase = StageChange.askedBy(item, inventory);
    if (phase.isPresent() || Retirement.isProposedBy(item)) {
      return new ReviewItem(item, List.of(), List.of(), phase);
    }
    Acceptance acceptance = acceptance(item, inventory);
    return new ReviewItem(
        item,
        EntryService.rules(acceptance.entry()),
        acceptance.superseded(),
        phase,
        EntryService.enforcement(acceptance.entry()));
  }

  private Acceptance acceptance(StagedEntry item, Inventory inventory) {
    return Acceptance.of(item.draft(), inventory.active(), inventory.stored(), clock.instant());
  }

  private static Optional<Conflict> conflict(Inventory inventory, String id) {
    return Lists.find(Conflict.among(inventory.active()), it -> it.entry().id().equals(id));
  }

  private static ReviewResult.Ruling ruling(String id, Message outcome) {
    return new ReviewResult.Ruling(id, outcome, "", List.of());
  }
}
