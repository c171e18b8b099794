package dev.cairn.application;

import dev.cairn.domain.trust.StagedEntry;
import java.util.List;
import java.util.function.Function;

/** Where the copies of what is recorded in a project's linked worktrees are kept. */
public interface WorktreeKeep {
  /** For a project whose checkouts share one store. */
  WorktreeKeep NONE =
      new WorktreeKeep() {
        @Override
        public List<StagedEntry> read() {
          return List.of();
        }

        @Override
        public void keep(Function<String, List<StagedEntry>> copies) {}
      };

  /** The same list for as long as nothing changes. */
  List<StagedEntry> read();

  /** In a linked worktree, keeps the copies that are made for its name. It never fails. */
  void keep(Function<String, List<StagedEntry>> copies);
}
