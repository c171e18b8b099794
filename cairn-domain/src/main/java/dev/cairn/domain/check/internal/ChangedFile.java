package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.internal.Ids;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The lines that a file gained and lost. A line that only moved within the file, or whose spacing
 * changed, is in neither list.
 */
public record ChangedFile(String path, List<Line> added, List<Line> removed) {
  /** How many lines before and after a line must agree, in each round of pairing. */
  private static final int[][] CONTEXTS = {{2, 2}, {1, 1}, {1, 0}, {0, 1}, {0, 0}};

  /**
   * A line, numbered from 1.
   *
   * @param key a hash of the text without any spacing
   * @param quoted whether it starts inside a comment or a string of source code
   */
  public record Line(int number, String text, long key, boolean quoted) {}

  public ChangedFile {
    added = List.copyOf(added);
    removed = List.copyOf(removed);
  }

  /**
   * Pairs equal lines in linear time. Those with equal neighbours pair first, so that of several
   * equal lines the new one is left over.
   */
  public static ChangedFile between(String path, String before, String after) {
    Side old = new Side(before);
    Side current = new Side(after);
    for (int[] context : CONTEXTS) {
      Map<Long, Deque<Integer>> waiting = new HashMap<>();
      for (int i = old.next(0); i >= 0; i = old.next(i + 1)) {
        waiting.computeIfAbsent(old.hash(i, context), hash -> new ArrayDeque<>(1)).add(i);
      }
      for (int i = current.next(0); i >= 0; i = current.next(i + 1)) {
        Deque<Integer> equal = waiting.get(current.hash(i, context));
        if (equal != null && !equal.isEmpty()) {
          old.unpaired.clear(equal.remove());
          current.unpaired.clear(i);
        }
      }
    }
    return new ChangedFile(path, current.leftOver(path), old.leftOver(path));
  }

  /** The change that undoes this one. */
  ChangedFile inverse() {
    return new ChangedFile(path, removed, added);
  }

  /** The first line that the change touched. */
  int firstLine() {
    List<Line> lines = added.isEmpty() ? removed : added;
    return lines.isEmpty() ? 1 : lines.get(0).number();
  }

  private static final class Side {
    private final String[] lines;
    private final long[] hashes;
    private final BitSet unpaired = new BitSet();

    Side(String text) {
      lines = text.split("\n", -1);
      hashes = new long[lines.length];
      for (int i = 0; i < lines.length; i++) {
        String visible = withoutSpacing(lines[i]);
        hashes[i] = Ids.hash(visible);
        unpaired.set(i, !visible.isEmpty());
      }
    }

    int next(int from) {
      return unpaired.nextSetBit(from);
    }

    long hash(int line, int[] context) {
      long hash = 0;
      for (int i = line - context[0]; i <= line + context[1]; i++) {
        hash = 31 * hash + (i >= 0 && i < hashes.length ? hashes[i] : 0);
      }
      return hash;
    }

    List<Line> leftOver(String path) {
      BitSet quoted = QuotedLines.among(lines, unpaired.length(), path);
      List<Line> left = new ArrayList<>();
      for (int i = next(0); i >= 0; i = next(i + 1)) {
        left.add(new Line(i + 1, lines[i], hashes[i], quoted.get(i)));
      }
      return left;
    }

    private static String withoutSpacing(String line) {
      char[] kept = line.toCharArray();
      int length = 0;
      for (char c : kept) {
        if (c > ' ') {
          kept[length++] = c;
        }
      }
      return new String(kept, 0, length);
    }
  }
}
