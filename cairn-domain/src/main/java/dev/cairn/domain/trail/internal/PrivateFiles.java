package dev.cairn.domain.trail.internal;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * Lists of records that only their owner may read, shared by a project's worktrees. Unlike a cache
 * they outlast an upgrade. Like one, they never fail a hook: what is damaged is skipped, and what
 * cannot be written is forgotten.
 */
public interface PrivateFiles {
  /** Keeps nothing. */
  PrivateFiles NONE =
      new PrivateFiles() {
        @Override
        public List<Stored> read(String name) {
          return List.of();
        }

        @Override
        public void write(String name, List<Tree> records) {}

        @Override
        public long append(String name, List<Tree> records) {
          return 0;
        }

        @Override
        public List<String> names(String prefix) {
          return List.of();
        }

        @Override
        public Cache.Turn takeTurn() {
          return () -> {};
        }

        @Override
        public boolean hasHome() {
          return false;
        }

        @Override
        public void erase() {}
      };

  List<Stored> read(String name);

  /** Replaces the records in one step. With none, the file goes. */
  void write(String name, List<Tree> records);

  /** Adds records without reading the others, and gives the size of them all in bytes. */
  long append(String name, List<Tree> records);

  /** The names that start with {@code prefix}, the last written first. */
  List<String> names(String prefix);

  /** Whether the project has its folder in Cairn's home. Taking a turn gives it one. */
  boolean hasHome();

  /** Keeps other writers away. It waits only briefly, and is not reentrant. */
  Cache.Turn takeTurn();

  /**
   * Deletes everything.
   *
   * @throws dev.cairn.domain.CairnException if something is left
   */
  void erase();
}
