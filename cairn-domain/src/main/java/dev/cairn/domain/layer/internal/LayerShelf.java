package dev.cairn.domain.layer.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import java.util.Optional;

/** The layers that this machine holds. Every pin that it is given has been checked. */
public interface LayerShelf {
  /** For a Cairn that has no home. */
  LayerShelf NONE =
      new LayerShelf() {
        @Override
        public Optional<Memory> read(LayerPin pin) {
          return Optional.empty();
        }

        @Override
        public LayerPin fetch(LayerPin pin) {
          throw homeless();
        }

        @Override
        public WorkingCopy edit(LayerPin pin) {
          throw homeless();
        }

        @Override
        public Optional<Memory> readUser() {
          return Optional.empty();
        }

        @Override
        public WorkingCopy editUser() {
          throw homeless();
        }

        private CairnException homeless() {
          return CairnException.refused(
              Message.of("This Cairn keeps no files in a home folder, so it has no layers."));
        }
      };

  /** A layer's store that can be written, and where a person finds it. */
  record WorkingCopy(String folder, MemoryStore store) {}

  /** Empty unless it was fetched. It starts no program, and does not look at the source. */
  Optional<Memory> read(LayerPin pin);

  /**
   * Gets the layer at its commit, or the latest if it has none, and gives the pin that reads it.
   */
  LayerPin fetch(LayerPin pin);

  /** The checkout in which a change to a fetched layer can be committed. */
  WorkingCopy edit(LayerPin pin);

  /** Empty until something is written to the user's layer. */
  Optional<Memory> readUser();

  WorkingCopy editUser();
}
