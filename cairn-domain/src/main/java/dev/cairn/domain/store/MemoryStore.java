package dev.cairn.domain.store;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.trust.StagedEntry;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps one project's memory. Embedders may implement it, and prove their store with the testkit's
 * {@code MemoryStoreContract}. A store is safe for threads, and faults are {@link
 * dev.cairn.domain.CairnException}s.
 */
public interface MemoryStore {

  /** What the store holds now. It takes no lock, and changes nothing that Git would list. */
  Memory read();

  /**
   * What people typed into the store's files, seemingly for Cairn, that it does not read: a
   * misspelt key, say. The records are served all the same. Only {@code doctor} asks, so it may be
   * slow.
   */
  default List<Damage> slips() {
    return List.of();
  }

  /** The skipped entries that both sides of a merge changed. Only {@code doctor} asks. */
  default List<Contested> contested() {
    return List.of();
  }

  /** Waits, for a bounded time, to be the only writer. */
  Writer lock();

  /** The text of a view, by its name: {@code output}, {@code stage} or {@code domains/NAME}. */
  Optional<String> view(String name);

  /**
   * Makes these the store's views: those that differ are rewritten, and others are removed. Views
   * are derived, so this needs no lock and no sync.
   */
  void saveViews(Map<String, String> views);

  /**
   * The right to write, until it is closed. Each save adds or replaces the record with that id, is
   * atomic, and is durable once it returns. A save that would overwrite a damaged record fails.
   */
  interface Writer extends AutoCloseable {

    /** What the store holds now, this writer's saves included. */
    Memory read();

    void save(Entry entry);

    void save(StagedEntry staged);

    void save(Signal signal);

    void save(SessionRecord session);

    void save(Config config);

    void save(Stage stage);

    /** Saves many entries. A store that keeps them in one file should write it once. */
    default void saveAll(List<Entry> entries) {
      entries.forEach(this::save);
    }

    /**
     * Deletes an entry, if it is there, when a person undoes what wrote it.
     *
     * @return false if this store cannot delete, in which case the entry is archived
     */
    default boolean deleteEntry(String id) {
      return false;
    }

    /**
     * Like {@link #saveAll}, for entries that may only have gained reasons or evidence. A store
     * that Git merges should keep those apart, so that branches do not conflict.
     */
    default void extendAll(List<Entry> entries) {
      saveAll(entries);
    }

    /** Saves an entry over the conflict that {@link #contested} gave, unless that has changed. */
    default void settle(Contested conflict, Entry entry) {
      save(entry);
    }

    @Override
    void close();
  }
}
