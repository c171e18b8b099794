package dev.cairn.sources.manifest;

/** The text is not in the format that its file name promises. */
final class Unparsable extends Exception {
  Unparsable(String problem) {
    super(problem);
  }

  Unparsable(Exception cause) {
    super(cause);
  }
}
