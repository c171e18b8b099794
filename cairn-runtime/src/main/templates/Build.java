package dev.cairn.runtime;

/** Filled in by the build. It is a constant because reading a resource would open the jar. */
final class Build {
  /** A digest of the sources, so that jars of one build share a cache and other builds do not. */
  static final String DIGEST = "@DIGEST@";

  private Build() {}
}
