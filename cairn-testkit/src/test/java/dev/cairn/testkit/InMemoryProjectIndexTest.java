package dev.cairn.testkit;

import dev.cairn.domain.project.ProjectIndex;

class InMemoryProjectIndexTest implements ProjectIndexContract {
  private final ProjectIndex index = new InMemoryProjectIndex();

  @Override
  public ProjectIndex open() {
    return index;
  }
}
