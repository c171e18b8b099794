package dev.cairn.sources.manifest;

/** One kind of manifest. {@link Manifests} picks it by the file's name. */
interface ManifestFormat {
  String ecosystem();

  /** Adds all that {@code text} declares. Its lines end in a bare line feed. */
  void read(String text, Declarations found) throws Unparsable;
}
