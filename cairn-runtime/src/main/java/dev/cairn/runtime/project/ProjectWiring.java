package dev.cairn.runtime.project;

import dev.cairn.domain.store.MemoryStore;
import dev.cairn.ports.ProjectMemory;

/** Gives a project that was found its adapters. */
public interface ProjectWiring {
  ProjectMemory open(FoundProject project);

  /** The store need not exist yet. */
  MemoryStore store(FoundProject project);
}
