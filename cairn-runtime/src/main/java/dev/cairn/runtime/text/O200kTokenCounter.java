package dev.cairn.runtime.text;

import dev.cairn.domain.text.TokenCounter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Counts o200k_base tokens exactly as jtokkit does, without the half second that jtokkit takes to
 * load. Its vocabulary is turned once into a table that later processes read from a cache folder.
 * Thread-safe.
 */
public final class O200kTokenCounter implements TokenCounter {
  private final Path cacheFolder;
  private @Nullable Vocabulary vocabulary;

  /** The folder may be shared between projects, and need not exist or be writable. */
  public O200kTokenCounter(Path cacheFolder) {
    this.cacheFolder = cacheFolder;
  }

  @Override
  public int count(String text) {
    Vocabulary known = vocabulary();
    Pieces pieces = new Pieces(text);
    int tokens = 0;
    while (pieces.hasNext()) {
      tokens += BytePairMerge.countTokens(pieces.next(), known);
    }
    return tokens;
  }

  private synchronized Vocabulary vocabulary() {
    if (vocabulary == null) {
      vocabulary = VocabularyFile.load(cacheFolder);
    }
    return vocabulary;
  }
}
