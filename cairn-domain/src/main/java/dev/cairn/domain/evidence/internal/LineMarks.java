package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.OptionalInt;

/** Finds a passage's first line again, in a file that may have changed. */
final class LineMarks {
  private static final int LONGEST = 160;

  private LineMarks() {}

  /** The start of the line, up to any secret in it. */
  static String of(String line) {
    String start = line.strip();
    start = start.substring(0, Math.min(LONGEST, start.length()));
    String safe = Text.printable(Secrets.without(line.strip()));
    int same = 0;
    while (same < Math.min(start.length(), safe.length())
        && start.charAt(same) == safe.charAt(same)) {
      same++;
    }
    return start.substring(0, same);
  }

  /** Without their indentation. */
  static List<String> linesOf(String text) {
    return Lists.map(List.of(text.split("\n", -1)), String::strip);
  }

  /** The line nearest to the place that starts as it did, counted from 1. */
  static OptionalInt find(Place place, List<String> lines) {
    for (int away = 0; away < Math.max(place.line(), lines.size()); away++) {
      for (int line : new int[] {place.line() + away, place.line() - away}) {
        if (line >= 1 && line <= lines.size() && lines.get(line - 1).startsWith(place.lineText())) {
          return OptionalInt.of(line);
        }
      }
    }
    return OptionalInt.empty();
  }
}
