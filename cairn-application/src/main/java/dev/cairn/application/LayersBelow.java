package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.Layer;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryLayer;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the layers under a store: those that its config names, an embedder's, and the user's. */
record LayersBelow(LayerShelf shelf, List<MemoryLayer> given) {
  static final LayersBelow NONE = new LayersBelow(LayerShelf.NONE, List.of());

  /** The store itself comes first. */
  List<Layer> all(Memory own) {
    List<Layer> layers = shared(own);
    for (MemoryLayer layer : given) {
      layers.add(new Layer(layer.name(), layer.read()));
    }
    Optional<Memory> user = shelf.readUser();
    if (user.isPresent()) {
      layers.add(new Layer(LayerPin.USER, user.get()));
    }
    return layers;
  }

  /** What every clone of the store has. */
  List<Layer> shared(Memory own) {
    List<Layer> layers = new ArrayList<>(List.of(new Layer(LayerPin.PROJECT, own)));
    List<String> names = new ArrayList<>();
    for (LayerPin pin : LayerPin.in(own)) {
      layers.add(read(pin, names));
      names.add(pin.name());
    }
    return layers;
  }

  private Layer read(LayerPin pin, List<String> earlier) {
    try {
      Optional<Memory> fetched = shelf.read(pin.checked(earlier));
      return fetched.isPresent()
          ? new Layer(pin.name(), fetched.get())
          : Layer.skipped(
              pin.name(), Message.of("Run `cairn layer update --pinned` to fetch this layer."));
    } catch (CairnException e) {
      return Layer.skipped(pin.name(), e.explanation());
    }
  }
}
