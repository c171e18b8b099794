package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.store.Memory;
import java.util.List;

/** Reads the project's store as commits have it. */
public interface StoreVersions {
  /** For a store that is not committed. */
  StoreVersions NONE =
      new StoreVersions() {
        @Override
        public List<Memory> around(ChangeScope.Range range) {
          return List.of();
        }
      };

  /**
   * The config and the entries where the range's ends parted, at its base, and at its end. None if
   * they are the same at all three.
   */
  List<Memory> around(ChangeScope.Range range);
}
