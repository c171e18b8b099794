package dev.cairn.domain.recall.internal.lexical;

import java.util.Arrays;

/**
 * Keeps the few positions with the highest scores. Of two equal scores, the earlier stays ahead.
 */
final class TopScores {
  private final int[] positions;
  private final double[] scores;
  private int size;

  TopScores(int limit) {
    positions = new int[limit];
    scores = new double[limit];
  }

  void offer(int position, double score) {
    int at = size;
    while (at > 0 && scores[at - 1] < score) {
      at--;
    }
    if (at < positions.length) {
      size = Math.min(size + 1, positions.length);
      System.arraycopy(positions, at, positions, at + 1, size - at - 1);
      System.arraycopy(scores, at, scores, at + 1, size - at - 1);
      positions[at] = position;
      scores[at] = score;
    }
  }

  /** The best first. */
  int[] positions() {
    return Arrays.copyOf(positions, size);
  }
}
