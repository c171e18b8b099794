package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.history.internal.FirstEdition;
import dev.cairn.domain.hook.internal.WatchedPrograms;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Layer;
import dev.cairn.domain.knowledge.internal.lesson.LessonSet;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Contested;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trust.StagedEntry;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one way in which use cases read a project's memory and change it. */
final class MemoryTransactions {

  private final MemoryStore store;
  private final LayersBelow below;
  private final WorktreeKeep kept;
  private final Cache cache;
  private final LessonFeeds feeds;
  private final Consumer<Inventory> afterWrite;
  private volatile @Nullable Inventory latest;

  /** {@code afterWrite} runs while the lock is still held. */
  MemoryTransactions(
      MemoryStore store,
      LayersBelow below,
      WorktreeKeep kept,
      Cache cache,
      LessonFeeds feeds,
      Consumer<Inventory> afterWrite) {
    this.store = store;
    this.below = below;
    this.kept = kept;
    this.cache = cache;
    this.feeds = feeds;
    this.afterWrite = afterWrite;
  }

  /** Those on a layer's store, which has no lessons. */
  MemoryTransactions on(MemoryStore layer) {
    return new MemoryTransactions(
        layer,
        LayersBelow.NONE,
        WorktreeKeep.NONE,
        Cache.NONE,
        new LessonFeeds(feeds.git(), List.of()),
        saved -> WatchedPrograms.forgetIn(cache));
  }

  Inventory read() {
    return inventoryOf(store.read());
  }

  /**
   * A state of the store as every clone has it: with its shared layers, and nothing of this user's.
   */
  Inventory asShared(Memory state) {
    return new Inventory(below.shared(state), List.of());
  }

  List<Contested> contested() {
    return store.contested();
  }

  List<Damage> slips() {
    return store.slips();
  }

  /**
   * Like {@link #read}, but after an upgrade it mines the history once, so that no lesson of the
   * first release is served unchecked. A hook has no time for that.
   */
  Inventory readChecked() {
    Inventory inventory = read();
    if (inventory.history().isEmpty() && Lists.any(inventory.active(), FirstEdition::drew)) {
      feeds.catchUpIfReadable();
      return read();
    }
    return inventory;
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
      kept.keep(draft.batch()::copies);
      afterWrite.accept(inventoryOf(writer.read()));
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

  private Inventory inventoryOf(Memory own) {
    List<Layer> layers = below.all(own);
    List<LessonSet> lessons = feeds.cached();
    List<StagedEntry> copies = kept.read();
    Inventory inventory = latest;
    if (inventory == null || !inventory.isOf(layers, lessons, copies)) {
      inventory = new Inventory(layers, lessons, copies, cache);
      latest = inventory;
    }
    return inventory;
  }
}
