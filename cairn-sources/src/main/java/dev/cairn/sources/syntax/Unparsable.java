package dev.cairn.sources.syntax;

/** The text is not in the format that its file name promises. */
public final class Unparsable extends Exception {
  public Unparsable(String problem) {
    super(problem);
  }

  public Unparsable(Exception cause) {
    super(cause);
  }
}
