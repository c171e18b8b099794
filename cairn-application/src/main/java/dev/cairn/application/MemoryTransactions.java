package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The one way in which use cases read a project's memory and change it. */
final class MemoryTransactions {

  private final MemoryStore store;
  private final Lessons lessons;
  private final Briefing briefing;
  private final ViewKeeper views;
  private volatile @Nullable Inventory latest;

  MemoryTransactions(MemoryStore store, Lessons lessons, Briefing briefing, ViewKeeper views) {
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
    Draft<T> draft = writeFromMemory(plan);
    if (draft == null) {
      draft = Draft.of(plan, read());
    }
    if (draft.batch().isEmpty()) {
      return draft.result();
    }
    try (MemoryStore.Writer writer = store.lock()) {
      Inventory current = inventoryOf(writer.read());
      if (!current.revision().equals(draft.revision())) {
        draft = Draft.of(plan, current);
      }
      draft.batch().writeTo(writer);
      views.refresh(briefing.knowledge(inventoryOf(writer.read())));
    }
    return draft.result();
  }

  /**
   * The plan on the last inventory, if it writes. The lock then checks every file anyway, so a
   * server need not do so twice. Any other outcome may only be that of old facts.
   */
  private <T> @Nullable Draft<T> writeFromMemory(BiFunction<Inventory, Batch, T> plan) {
    Inventory remembered = latest;
    try {
      Draft<T> draft = remembered == null ? null : Draft.of(plan, remembered);
      return draft == null || draft.batch().isEmpty() ? null : draft;
    } catch (CairnException e) {
      return null;
    }
  }

  private record Draft<T>(String revision, Batch batch, T result) {
    static <T> Draft<T> of(BiFunction<Inventory, Batch, T> plan, Inventory inventory) {
      Batch batch = new Batch();
      return new Draft<>(inventory.revision(), batch, plan.apply(inventory, batch));
    }
  }

  /** Stores and the miner return the same object for as long as nothing changes. */
  @SuppressWarnings("ReferenceEquality") // comparing the contents would cost what this saves
  private Inventory inventoryOf(Memory memory) {
    Optional<MinedLessons> learned = lessons.cached();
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
