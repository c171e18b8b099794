package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.SkippedFile;
import dev.cairn.domain.repository.Dependency;
import java.util.List;

/**
 * A change to a project. A renamed file is one that was removed and one that was added.
 *
 * @param folder the project's folder in its repository, with a final slash; empty at the root
 * @param files every changed file; one that was skipped has no lines
 * @param declared what a manifest declares now and did not before
 * @param undeclared what a manifest declared before and no longer does
 */
public record Change(
    String folder,
    List<ChangedFile> files,
    List<Declaration> declared,
    List<Dependency> undeclared,
    List<SkippedFile> skipped) {

  public Change {
    files = List.copyOf(files);
    declared = List.copyOf(declared);
    undeclared = List.copyOf(undeclared);
    skipped = List.copyOf(skipped);
  }

  /** A dependency, and the line of the manifest that names it. */
  public record Declaration(Dependency dependency, String file, int line) {}
}
