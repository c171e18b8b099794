package dev.cairn.testkit;

import dev.cairn.domain.store.MemoryStore;

class InMemoryMemoryStoreTest implements MemoryStoreContract {
  private final MemoryStore store = new InMemoryMemoryStore();

  @Override
  public MemoryStore open() {
    return store;
  }
}
