package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines of a file that an edit takes away or rewrites. What only moves is not among them. */
final class ChangedLines {
  private static final int LONGEST_COMMENT = 40;
  private static final int LINES_OF_CODE = 3;
  private static final int CODE_TO_COMPARE = 30;

  private final List<String> before;
  private final Map<String, Integer> lost = new HashMap<>();

  /** The first and the last line, counted from 0, in which the two versions differ. */
  private int first;

  private int last;

  ChangedLines(List<String> before, List<String> after) {
    this.before = before;
    before.forEach(line -> lost.put(line, lost.getOrDefault(line, 0) + 1));
    after.forEach(line -> lost.put(line, lost.getOrDefault(line, 0) - 1));
    while (first < Math.min(before.size(), after.size())
        && before.get(first).equals(after.get(first))) {
      first++;
    }
    last = before.size() - 1;
    int shift = after.size() - before.size();
    while (last >= first
        && last + shift >= first
        && before.get(last).equals(after.get(last + shift))) {
      last--;
    }
  }

  /** Whether one of them is the passage's own, or among the first of the code that it is about. */
  boolean touch(Passage passage) {
    int start = passage.place().line() - 1;
    int end =
        passage.source() == Passage.Source.COMMENT ? endOfCode(start, passage.about()) : start + 1;
    for (int at = Math.max(start, first); at < Math.min(end, last + 1); at++) {
      if (lost.getOrDefault(before.get(at), 0) > 0) {
        return true;
      }
    }
    return false;
  }

  private int endOfCode(int comment, String code) {
    String start = code.substring(0, Math.min(CODE_TO_COMPARE, code.length()));
    int at = comment;
    while (at < Math.min(before.size(), comment + LONGEST_COMMENT)
        && !before.get(at).isEmpty()
        && (code.isEmpty() || !before.get(at).startsWith(start))) {
      at++;
    }
    int end = at;
    while (end < Math.min(before.size(), at + LINES_OF_CODE) && !before.get(end).isEmpty()) {
      end++;
    }
    return end;
  }
}
