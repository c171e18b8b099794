package dev.cairn.domain.text;

/** Counts tokens as the model that reads a reply would. Embedders may implement it. */
@FunctionalInterface
public interface TokenCounter {

  int count(String text);

  /** For statistics: a counter that is slow to start may guess until it has. */
  default int estimate(String text) {
    return count(text);
  }
}
