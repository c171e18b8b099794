package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.check.internal.Rule;
import dev.cairn.domain.check.internal.RuleReach;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.ports.result.EntryList;
import dev.cairn.ports.result.EntryResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Showing and changing single entries. */
final class EntryService {

  private final Workbench bench;
  private final MemoryTransactions ledger;

  EntryService(Workbench bench) {
    this.bench = bench;
    this.ledger = bench.ledger();
  }

  static List<String> rules(Entry entry) {
    return Rule.armedBy(entry).stream().map(Rule::toString).toList();
  }

  EntryList list() {
    Inventory inventory = ledger.read();
    List<Entry> entries =
        inventory.stored().stream()
            .sorted(Comparator.comparing(Entry::createdAt).thenComparing(Entry::id))
            .toList();
    return new EntryList(entries, Briefing.damage(inventory));
  }

  EntryResult show(String id) {
    Inventory inventory = ledger.read();
    Entry entry =
        inventory
            .pending(id)
            .map(StagedEntry::draft)
            .or(
                () ->
                    inventory.candidates().stream()
                        .filter(candidate -> candidate.id().equals(id))
                        .findFirst())
            .orElseGet(() -> inventory.entry(id));
    return result(entry, standing(id, inventory), inventory, Briefing.damage(inventory));
  }

  EntryResult edit(String id, EntryEdit given) {
    Intake intake = bench.intake();
    EntryEdit edit = intake.edit(given);
    Entry edited =
        ledger.update(
            (inventory, batch) -> {
              Optional<StagedEntry> item = inventory.pending(id);
              Entry before = item.map(StagedEntry::draft).orElseGet(() -> inventory.entry(id));
              Entry after = edit.applyTo(before, bench.toolkit().now());
              if (!after.equals(before)) {
                item.ifPresentOrElse(
                    staged -> batch.save(staged.with(after)), () -> batch.save(after));
              }
              return after;
            });
    Inventory inventory = ledger.read();
    List<Message> warnings = new ArrayList<>(Workbench.warnings(intake, inventory));
    warnings.addAll(RuleReach.gaps(edited, bench.project().checkout()));
    return result(edited, standing(id, inventory), inventory, warnings);
  }

  EntryResult confirm(String id) {
    return change(id, entry -> Lifecycle.confirmed(entry, bench.toolkit().now()));
  }

  EntryResult setStatus(String id, Status status) {
    return change(
        id,
        entry ->
            entry.status() == status
                ? entry
                : Lifecycle.withStatus(entry, status, bench.toolkit().now()));
  }

  /** A lesson that was only in the cache is saved by its first change. */
  private EntryResult change(String id, UnaryOperator<Entry> change) {
    Entry changed =
        ledger.update(
            (inventory, batch) -> {
              refuseUnlessEntry(id, inventory);
              Entry before = inventory.entry(id);
              Entry after = change.apply(before);
              if (!after.equals(before)) {
                batch.save(after);
              }
              return after;
            });
    Inventory inventory = ledger.read();
    return result(changed, EntryResult.Standing.ENTRY, inventory, Briefing.damage(inventory));
  }

  private static void refuseUnlessEntry(String id, Inventory inventory) {
    EntryResult.Standing standing = standing(id, inventory);
    if (standing != EntryResult.Standing.ENTRY) {
      throw CairnException.refused(
          standing == EntryResult.Standing.STAGED
              ? Message.of(
                  "{0} waits for review. Use `cairn review accept {0}` or `cairn review reject {0}`.",
                  id)
              : Message.of(
                  "{0} is only a candidate. Report it again with a reason, or use `cairn decide`.",
                  id));
    }
  }

  private static EntryResult.Standing standing(String id, Inventory inventory) {
    if (ReviewService.item(inventory, id).isPresent()) {
      return EntryResult.Standing.STAGED;
    }
    boolean pooled =
        inventory.memory().signals().stream().anyMatch(signal -> signal.id().equals(id));
    return pooled ? EntryResult.Standing.CANDIDATE : EntryResult.Standing.ENTRY;
  }

  private EntryResult result(
      Entry entry, EntryResult.Standing standing, Inventory inventory, List<Message> warnings) {
    Aging aging = bench.briefing().aging(inventory);
    return new EntryResult(
        entry,
        standing,
        Optional.ofNullable(aging.stale().get(entry.id())),
        Optional.ofNullable(aging.revisit().get(entry.id())),
        entry.isActive() ? rules(entry) : List.of(),
        warnings);
  }
}
