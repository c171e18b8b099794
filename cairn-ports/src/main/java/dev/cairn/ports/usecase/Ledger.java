package dev.cairn.ports.usecase;

import dev.cairn.domain.history.internal.Learned;
import dev.cairn.domain.inventory.Inventory;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The one way in which use cases read a project's memory and change it. */
final class Ledger {

  private final MemoryStore store;
  private final Lessons lessons;
  private final Briefing briefing;
  private final ViewKeeper views;
  private volatile @Nullable Inventory latest;

  Ledger(MemoryStore store, Lessons lessons, Briefing briefing, ViewKeeper views) {
    this.store = store;
    this.lessons = lessons;
    this.briefing = briefing;
    this.views = views;
  }

  Inventory read() {
    return inventoryOf(store.read());
  }

  /**
   * Works out a change and saves it. {@code plan} first runs without the lock, so that a refusal or
   * a change of nothing touches no file, and again if another writer came in between. It must have
   * no effect other than on its batch.
   */
  <T> T update(BiFunction<Inventory, Batch, T> plan) {
    Inventory seen = read();
    Batch batch = new Batch();
    T result = plan.apply(seen, batch);
    if (batch.isEmpty()) {
      return result;
    }
    try (MemoryStore.Writer writer = store.lock()) {
      Inventory current = inventoryOf(writer.read());
      if (!current.revision().equals(seen.revision())) {
        batch = new Batch();
        result = plan.apply(current, batch);
      }
      batch.writeTo(writer);
      views.refresh(briefing.knowledge(inventoryOf(writer.read())));
    }
    return result;
  }

  /** Stores and the historian return the same object for as long as nothing changes. */
  @SuppressWarnings("ReferenceEquality")
  private Inventory inventoryOf(Memory memory) {
    Optional<Learned> learned = lessons.cached();
    Inventory inventory = latest;
    if (inventory == null
        || inventory.memory() != memory
        || inventory.learned().orElse(null) != learned.orElse(null)) {
      inventory = new Inventory(memory, learned);
      latest = inventory;
    }
    return inventory;
  }
}
