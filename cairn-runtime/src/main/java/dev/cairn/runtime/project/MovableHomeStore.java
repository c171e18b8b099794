package dev.cairn.runtime.project;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A home store that refuses a write which {@code cairn move} has overtaken: none would read it. */
public record MovableHomeStore(MemoryStore store, ProjectRegistry registry, FoundProject place)
    implements MemoryStore {
  @Override
  public Memory read() {
    return store.read();
  }

  @Override
  public List<Damage> slips() {
    return store.slips();
  }

  @Override
  public Writer lock() {
    Writer writer = store.lock();
    try {
      for (Registration project : registry.index().list()) {
        if (project.slug().equals(place.slug()) && project.store() != StoreKind.HOME) {
          throw new CairnException(
              CairnException.Code.NO_PROJECT,
              Message.of("Nothing was written: the memory has just been moved. Try again."));
        }
      }
      registry.fingerprints().refresh(place.slug(), place);
      return writer;
    } catch (CairnException e) {
      writer.close();
      throw e;
    }
  }

  @Override
  public Optional<String> view(String name) {
    return store.view(name);
  }

  @Override
  public void saveViews(Map<String, String> views) {
    store.saveViews(views);
  }
}
