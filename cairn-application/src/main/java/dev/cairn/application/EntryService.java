package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.browse.internal.EntryVersion;
import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.check.internal.Enforcements;
import dev.cairn.domain.check.internal.Rule;
import dev.cairn.domain.check.internal.RuleReach;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Overruling;
import dev.cairn.domain.layer.internal.Exemption;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.memory.internal.Signature;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.view.internal.Exports;
import dev.cairn.ports.result.EntryList;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.EntryTable;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Showing and changing single entries. */
record EntryService(
    MemoryTransactions memory,
    Rulings rulings,
    KnowledgeBase knowledgeBase,
    ProjectLocation location,
    Checkout checkout,
    Clock clock) {
  static List<String> rules(Entry entry) {
    return Rule.armedBy(Prohibitions.understood(entry)).stream().map(Rule::toString).toList();
  }

  static Enforcement enforcement(Entry entry) {
    return Enforcements.of(Prohibitions.understood(entry));
  }

  /** {@code restorable} are the retired entries of other layers that can be changed from here. */
  EntryList list(List<Entry> restorable) {
    Inventory inventory = memory.read();
    List<Entry> entries =
        Stream.of(inventory.stored(), inventory.inherited(), restorable)
            .flatMap(List::stream)
            .sorted(Comparator.comparing(Entry::createdAt).thenComparing(Entry::id))
            .toList();
    return new EntryList(entries, inventory.skippedFiles());
  }

  EntryTable table(EntryList all, EntryFilter filter, Map<String, String> shortIds) {
    Map<String, Message> stale = knowledgeBase.aging(memory.read()).stale();
    List<EntryTable.Row> rows =
        Lists.map(
            Lists.filter(all.entries(), filter::passes),
            it ->
                new EntryTable.Row(
                    it,
                    shortIds.getOrDefault(it.id(), it.id()),
                    Optional.ofNullable(stale.get(it.id()))));
    return new EntryTable(rows, all.entries().size(), all.warnings());
  }

  EntryResult showUnlessDraft(String id) {
    refuseUnlessEntry(id, memory.read());
    return show(id);
  }

  Export export(Export.Format format) {
    Inventory inventory = memory.read();
    return Exports.of(format, inventory.binding(), inventory.skippedFiles());
  }

  boolean knows(String id) {
    return memory.read().find(id).isPresent();
  }

  EntryResult show(String id) {
    Inventory inventory = memory.read();
    Entry entry =
        inventory
            .pending(id)
            .map(StagedEntry::draft)
            .or(() -> Lists.find(inventory.candidates(), draft -> draft.id().equals(id)))
            .orElseGet(() -> inventory.entry(id));
    List<Message> warnings = new ArrayList<>(inventory.overriddenBy(List.of(id)));
    inventory.overruling(id).flatMap(Overruling::remark).ifPresent(warnings::add);
    warnings.addAll(inventory.skippedFiles());
    return result(entry, standing(id, inventory), inventory, warnings);
  }

  EntryResult edit(String id, EntryEdit given, Optional<String> versionSeen) {
    Intake intake = location.intake();
    EntryEdit edit = intake.edit(given);
    Entry edited =
        memory.update(
            (inventory, batch) -> {
              Optional<StagedEntry> item = inventory.pending(id);
              Entry before = item.map(StagedEntry::draft).orElseGet(() -> inventory.ownEntry(id));
              versionSeen.ifPresent(seen -> EntryVersion.require(seen, before));
              Entry after = edit.applyTo(before, clock.instant());
              if (after.equals(before)) {
                return before;
              }
              Entry noted = Citations.noted(after, checkout);
              item.ifPresentOrElse(
                  staged -> batch.save(staged.with(noted)), () -> batch.save(noted));
              return noted;
            });
    Inventory inventory = memory.read();
    List<Message> warnings = intake.warnings(inventory.skippedFiles());
    warnings.addAll(RuleReach.gaps(edited, checkout));
    return result(edited, standing(id, inventory), inventory, warnings);
  }

  EntryResult confirm(String id) {
    Aging aging = knowledgeBase.aging(memory.read());
    return change(
        id,
        "",
        entry ->
            Citations.vouchedFor(Lifecycle.confirmed(entry, clock.instant()), aging, checkout));
  }

  /** A layer's entry stays as it is, and the project notes an override of it. */
  EntryResult archive(String id, String reason) {
    if (Ids.layerOf(id).isEmpty() || reason.isBlank()) {
      return setStatus(id, Status.ARCHIVED, reason);
    }
    Signature signature =
        new Signature(
            checkout::identity, clock.instant(), location.intake().required("reason", reason));
    rulings.make(
        id,
        (inventory, batch) -> {
          Entry override = Exemption.of(inventory.entry(id), inventory.stored(), signature);
          batch.save(override);
          return override;
        });
    return show(id);
  }

  /** The id of an override, or of the entry that it overrides, lifts the override. */
  EntryResult restore(String id) {
    Signature signature = new Signature(checkout::identity, clock.instant(), "");
    Optional<String> restored =
        memory.update(
            (inventory, batch) -> {
              Optional<Entry> override =
                  Lists.find(
                      inventory.stored(),
                      it ->
                          !Exemption.target(it).isEmpty()
                              && List.of(it.id(), Exemption.target(it)).contains(id));
              override.ifPresent(it -> batch.save(Exemption.lifted(it, signature)));
              return override.map(it -> inventory.find(Exemption.target(it)).orElse(it).id());
            });
    return restored.isPresent() ? show(restored.get()) : setStatus(id, Status.ACTIVE, "");
  }

  private EntryResult setStatus(String id, Status status, String reason) {
    return change(
        id,
        reason,
        it ->
            it.status() == status && !givesNewReason(it, reason)
                ? it
                : Lifecycle.withStatus(it, status, clock.instant()));
  }

  /** A lesson that was only in the cache is saved by its first change. */
  private EntryResult change(String id, String reason, UnaryOperator<Entry> change) {
    Intake intake = location.intake();
    String why = String.join("", intake.texts("reason", List.of(reason)));
    Entry changed =
        rulings.make(
            id,
            (inventory, batch) -> {
              refuseUnlessEntry(id, inventory);
              Entry before = inventory.ownEntry(id);
              Entry after = change.apply(before);
              if (after.equals(before)) {
                return before;
              }
              Signature signature = new Signature(checkout::identity, after.updatedAt(), why);
              Entry signed = signature.on(Optional.of(before), after, List.of());
              batch.save(signed);
              return signed;
            });
    Inventory inventory = memory.read();
    return result(
        changed, EntryResult.Standing.ENTRY, inventory, intake.warnings(inventory.skippedFiles()));
  }

  /** A reason that was forgotten can be given later. */
  private static boolean givesNewReason(Entry entry, String reason) {
    return !reason.isBlank()
        && EntryEvent.retiring(entry).filter(it -> it.reason().equals(reason.strip())).isEmpty();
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
    if (inventory.awaitingReview(id).isPresent()) {
      return EntryResult.Standing.STAGED;
    }
    boolean pooled =
        inventory.memory().signals().stream().anyMatch(signal -> signal.id().equals(id));
    return pooled ? EntryResult.Standing.CANDIDATE : EntryResult.Standing.ENTRY;
  }

  private EntryResult result(
      Entry entry, EntryResult.Standing standing, Inventory inventory, List<Message> warnings) {
    Aging aging = knowledgeBase.aging(inventory);
    return new EntryResult(
        entry,
        standing,
        Optional.ofNullable(aging.stale().get(entry.id())),
        Optional.ofNullable(aging.revisit().get(entry.id())),
        entry.isActive() ? rules(entry) : List.of(),
        warnings,
        entry.isActive() ? enforcement(entry) : Enforcement.NONE);
  }
}
