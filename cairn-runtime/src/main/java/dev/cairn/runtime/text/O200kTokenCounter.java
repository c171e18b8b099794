package dev.cairn.runtime.text;

import dev.cairn.domain.text.TokenCounter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts o200k_base tokens exactly as jtokkit does, without the half second that jtokkit takes to
 * load. Its vocabulary is turned once into a table that later processes read from a cache folder.
 * Thread-safe.
 */
public final class O200kTokenCounter implements TokenCounter {
  private static final int MOST_REMEMBERED = 10_000;
  private static final int LONGEST_REMEMBERED = 64;
  private static final double BYTES_PER_TOKEN = 4;

  private final Path cacheFolder;

  /** A reply is measured in parts and again as a whole, and replies share most of their words. */
  private final Map<String, Integer> remembered = new HashMap<>();

  private @Nullable Vocabulary vocabulary;

  /** The folder may be shared between projects, and need not exist or be writable. */
  public O200kTokenCounter(Path cacheFolder) {
    this.cacheFolder = cacheFolder;
  }

  @Override
  public synchronized int count(String text) {
    Pieces pieces = new Pieces(text);
    int tokens = 0;
    while (pieces.hasNext()) {
      tokens += countPiece(pieces.next());
    }
    return tokens;
  }

  @Override
  public synchronized int estimate(String text) {
    return vocabulary == null
        ? (int) Math.ceil(text.getBytes(StandardCharsets.UTF_8).length / BYTES_PER_TOKEN)
        : count(text);
  }

  private int countPiece(String piece) {
    Integer known = remembered.get(piece);
    if (known != null) {
      return known;
    }
    int tokens = BytePairMerge.countTokens(piece.getBytes(StandardCharsets.UTF_8), vocabulary());
    if (remembered.size() == MOST_REMEMBERED) {
      remembered.clear();
    }
    if (piece.length() <= LONGEST_REMEMBERED) {
      remembered.put(piece, tokens);
    }
    return tokens;
  }

  private Vocabulary vocabulary() {
    if (vocabulary == null) {
      vocabulary = Vocabulary.load(cacheFolder);
    }
    return vocabulary;
  }
}
