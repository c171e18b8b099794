package dev.cairn.runtime.text;

/**
 * Byte-pair encoding of one piece: neighbours merge, the pair of lowest rank first. A tournament
 * tree finds that pair, so a long piece costs n log n.
 */
final class BytePairMerge {
  private static final long NO_PAIR = Long.MAX_VALUE;

  private final byte[] piece;
  private final Vocabulary vocabulary;

  // Parts are known by the offset at which they start.
  private final int[] next;
  private final int[] previous;

  /** Each leaf is a pair's rank and then its offset; each node above is its lesser child. */
  private final long[] tree;

  private BytePairMerge(byte[] piece, Vocabulary vocabulary) {
    this.piece = piece;
    this.vocabulary = vocabulary;
    next = new int[piece.length];
    previous = new int[piece.length];
    tree = new long[2 * piece.length];
  }

  static int countTokens(byte[] piece, Vocabulary vocabulary) {
    return vocabulary.rank(piece, 0, piece.length) == Vocabulary.ABSENT
        ? new BytePairMerge(piece, vocabulary).countParts()
        : 1;
  }

  private int countParts() {
    int length = piece.length;
    for (int part = length - 1; part >= 0; part--) {
      next[part] = part + 1;
      previous[part] = part - 1;
      tree[length + part] = pairAt(part);
    }
    for (int node = length - 1; node > 0; node--) {
      tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
    }
    int parts = length;
    for (; tree[1] != NO_PAIR; parts--) {
      merge((int) tree[1]);
    }
    return parts;
  }

  private void merge(int part) {
    int absorbed = next[part];
    next[part] = next[absorbed];
    if (next[part] < piece.length) {
      previous[next[part]] = part;
    }
    set(absorbed, NO_PAIR);
    set(part, pairAt(part));
    if (part > 0) {
      set(previous[part], pairAt(previous[part]));
    }
  }

  private long pairAt(int part) {
    int rank =
        next[part] < piece.length
            ? vocabulary.rank(piece, part, next[next[part]])
            : Vocabulary.ABSENT;
    return rank == Vocabulary.ABSENT ? NO_PAIR : ((long) rank << Integer.SIZE) | part;
  }

  private void set(int part, long pair) {
    int node = piece.length + part;
    tree[node] = pair;
    for (node /= 2; node > 0; node /= 2) {
      tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);
    }
  }
}
