package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.Unparsable;

/** One kind of manifest. {@link Manifests} picks it by the file's name. */
interface ManifestFormat {
  String ecosystem();

  /** Adds all that {@code text} declares. Its lines end in a bare line feed. */
  void read(String text, Declarations found) throws Unparsable;

  /** Adds the mentions that declare nothing. Only a reader of comments needs them. */
  default void readMentions(String text, Declarations found) throws Unparsable {}
}
