package dev.cairn.testkit;

import dev.cairn.domain.handoff.HandoffStore;

class InMemoryHandoffStoreTest implements HandoffStoreContract {
  private final HandoffStore store = new InMemoryHandoffStore();

  @Override
  public HandoffStore open() {
    return store;
  }
}
