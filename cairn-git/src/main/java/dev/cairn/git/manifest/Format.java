package dev.cairn.git.manifest;

/** One kind of manifest. {@link Manifests} picks it by the file's name. */
interface Format {
  String ecosystem();

  /** Adds all that {@code text} declares. Its lines end in a bare line feed. */
  void read(String text, Declarations found) throws Unparsable;
}
