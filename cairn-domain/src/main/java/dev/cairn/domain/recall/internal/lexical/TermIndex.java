package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Analyzer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/**
 * The terms of every entry, one entry after another in flat arrays. A search reads all of it, which
 * takes a few milliseconds at 10,000 entries. In return the index loads without decoding, and a
 * change to one entry leaves the others' terms as they are.
 */
@SuppressWarnings("ArrayRecordComponent") // it is never compared, and its arrays never change
record TermIndex(String revision, long[] fingerprints, int[] starts, int[] hashes, byte[] marks) {
  static final TermIndex EMPTY =
      new TermIndex("", new long[0], new int[1], new int[0], new byte[0]);

  boolean isOf(String wanted, int size) {
    return revision.equals(wanted) && size() == size;
  }

  /** The index of {@code items}. Only those that this index lacks are analysed. */
  <T> TermIndex updatedTo(
      String newRevision,
      List<T> items,
      ToLongFunction<T> fingerprintOf,
      BiFunction<T, Analyzer, TermBag> termsOf,
      Analyzer analyzer) {
    Map<Long, Integer> known = new HashMap<>(2 * size());
    for (int entry = 0; entry < size(); entry++) {
      known.put(fingerprints[entry], entry);
    }
    Builder builder = new Builder(items.size(), hashes.length);
    for (T item : items) {
      long fingerprint = fingerprintOf.applyAsLong(item);
      Integer old = known.get(fingerprint);
      if (old == null) {
        builder.add(fingerprint, termsOf.apply(item, analyzer));
      } else {
        builder.copy(this, old);
      }
    }
    return builder.build(newRevision);
  }

  /** The number of entries. */
  int size() {
    return fingerprints.length;
  }

  /** The number of distinct terms that an entry has. */
  int length(int entry) {
    return starts[entry + 1] - starts[entry];
  }

  double meanLength() {
    return (double) hashes.length / Math.max(1, size());
  }

  /** Reports each term of {@code entry} that {@code query} has too. */
  void findShared(int entry, Query query, SharedTerms shared) {
    int end = starts[entry + 1];
    for (int at = starts[entry]; at < end; at++) {
      int slot = query.slotOf(hashes[at]);
      if (slot >= 0) {
        shared.add(entry, slot, marks[at] & 0xFF);
      }
    }
  }

  private static final class Builder {
    private static final int SPARE_TERMS = 4096;

    private final long[] fingerprints;
    private final int[] starts;
    private int[] hashes;
    private byte[] marks;
    private int entries;

    Builder(int size, int expectedTerms) {
      fingerprints = new long[size];
      starts = new int[size + 1];
      hashes = new int[expectedTerms + SPARE_TERMS];
      marks = new byte[hashes.length];
    }

    void add(long fingerprint, TermBag bag) {
      int start = append(fingerprint, bag.size());
      bag.copyTo(hashes, marks, start);
    }

    void copy(TermIndex from, int entry) {
      int length = from.length(entry);
      int start = append(from.fingerprints[entry], length);
      System.arraycopy(from.hashes, from.starts[entry], hashes, start, length);
      System.arraycopy(from.marks, from.starts[entry], marks, start, length);
    }

    TermIndex build(String revision) {
      int terms = starts[entries];
      return new TermIndex(
          revision,
          fingerprints,
          starts,
          Arrays.copyOf(hashes, terms),
          Arrays.copyOf(marks, terms));
    }

    /** Makes room for one more entry, and returns where its terms go. */
    private int append(long fingerprint, int length) {
      int start = starts[entries];
      if (start + length > hashes.length) {
        hashes = Arrays.copyOf(hashes, 2 * (start + length));
        marks = Arrays.copyOf(marks, hashes.length);
      }
      fingerprints[entries++] = fingerprint;
      starts[entries] = start + length;
      return start;
    }
  }
}
