package dev.cairn.domain.repository.internal;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** Tells manifests from other files and reads them. Paths are relative, as Git spells them. */
public interface ManifestReader {

  /** Whether this is a manifest of the project itself, and no fixture, example or vendored one. */
  boolean declaresDependencies(String path);

  /** Whether the file declares dependencies, or a module that others may depend on by name. */
  boolean isRelevant(String path);

  /**
   * Empty when the text does not parse or the path is no manifest's. A manifest that is not the
   * project's own gives its names and no dependencies.
   */
  Optional<Manifest> parse(String path, String text);

  /** The line, from 1, on which each of {@code names} is declared. Others are left out. */
  Map<String, Integer> lines(String path, String text, Collection<String> names);
}
