package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.check.MemoryChange;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares what binds in two states of the memory, the layers included. */
public final class MemoryDiff {
  private final Inventory before;
  private final Inventory after;
  private final Blockers blockedBefore;
  private final Blockers blockedAfter;

  public MemoryDiff(Inventory before, Inventory after) {
    this.before = before;
    this.after = after;
    blockedBefore = new Blockers(before.binding());
    blockedAfter = new Blockers(after.binding());
  }

  /** Those that lift a rule come first. */
  public List<MemoryChange> changes() {
    Map<String, Entry> old = byId(before.binding());
    List<MemoryChange> changes = new ArrayList<>();
    for (Entry entry : after.binding()) {
      Entry was = old.remove(entry.id());
      if (was == null) {
        boolean known = before.find(entry.id()).filter(it -> !it.isActive()).isPresent();
        changes.add(
            change(entry, known ? MemoryChange.Kind.RESTORED : MemoryChange.Kind.ADDED, List.of()));
      } else if (!substance(was).equals(substance(entry))) {
        boolean confirmed = entry.isConfirmed() && !was.isConfirmed();
        changes.add(
            change(
                entry,
                confirmed ? MemoryChange.Kind.CONFIRMED : MemoryChange.Kind.CHANGED,
                blockedAfter.lacking(was)));
      }
    }
    old.values().forEach(gone -> changes.add(retired(gone)));
    changes.sort(
        Comparator.comparing((MemoryChange it) -> it.liftedRules().isEmpty())
            .thenComparing(MemoryChange::change));
    return changes;
  }

  private MemoryChange retired(Entry was) {
    List<String> lifted = blockedAfter.lacking(was);
    Optional<Overruling> overruling = after.overruling(was.id());
    if (overruling.isPresent()) {
      Entry higher = overruling.get().higher();
      String by =
          EntryEvent.of(higher).stream()
              .reduce((first, last) -> last)
              .map(EntryEvent::by)
              .orElse("");
      return new MemoryChange(
          was.id(),
          MemoryChange.Kind.OVERRIDDEN,
          was.subject(),
          overruling.get().reason(),
          by,
          lifted,
          List.of());
    }
    Optional<Entry> now = stored(after, was.id()).filter(entry -> !entry.isActive());
    // An event that was there before explains an earlier retirement.
    Optional<EntryEvent> event =
        now.flatMap(EntryEvent::retiring).filter(it -> !EntryEvent.of(was).contains(it));
    String reason =
        event
            .map(EntryEvent::reason)
            .filter(why -> !why.isEmpty())
            .or(() -> Lifecycle.successorOf(was.id(), after.binding()).map(Entry::reason))
            .orElse("");
    MemoryChange.Kind kind =
        now.isEmpty()
            ? MemoryChange.Kind.REMOVED
            : now.get().status() == Status.ARCHIVED
                ? MemoryChange.Kind.ARCHIVED
                : MemoryChange.Kind.SUPERSEDED;
    return new MemoryChange(
        was.id(),
        kind,
        was.subject(),
        reason,
        event.map(EntryEvent::by).orElse(""),
        lifted,
        List.of());
  }

  /** An entry of any status, as its own layer stores it. */
  private static Optional<Entry> stored(Inventory inventory, String id) {
    List<Entry> entries =
        Lists.find(inventory.below(), layer -> layer.name().equals(Ids.layerOf(id)))
            .map(layer -> layer.memory().entries())
            .orElse(Ids.layerOf(id).isEmpty() ? inventory.stored() : List.of());
    String own = Ids.withoutLayer(id);
    return Lists.find(entries, entry -> entry.id().equals(own));
  }

  private MemoryChange change(Entry entry, MemoryChange.Kind kind, List<String> lifted) {
    return new MemoryChange(
        entry.id(),
        kind,
        entry.subject(),
        entry.reason(),
        "",
        lifted,
        blockedBefore.lacking(entry));
  }

  /** Without what changes as a matter of bookkeeping. */
  private static Entry substance(Entry entry) {
    return entry.toBuilder()
        .updatedAt(Instant.EPOCH)
        .confirmedAt(Instant.EPOCH)
        .extras(Map.of())
        .build();
  }

  private static Map<String, Entry> byId(List<Entry> entries) {
    Map<String, Entry> byId = new LinkedHashMap<>();
    entries.forEach(entry -> byId.put(entry.id(), entry));
    return byId;
  }
}
