package dev.cairn.domain.history.internal.passage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The words of source code, of which hyphens are part, as in a package's name. */
final class CodeWords {
  private CodeWords() {}

  /** How often each stands in the lines, in the order in which they first do. */
  static Map<String, Integer> counted(List<String> lines) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (String line : lines) {
      int start = 0;
      for (int at = 0; at <= line.length(); at++) {
        if (!isInWord(line, at) || (at == start && line.charAt(at) == '-')) {
          if (at - start > 1 && Character.isLetter(line.charAt(start))) {
            counts.merge(line.substring(start, at), 1, Integer::sum);
          }
          start = at + 1;
        }
      }
    }
    return counts;
  }

  static boolean has(String text, String word) {
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      boolean starts = !isInWord(text, at - 1) || text.startsWith("--", at - 2);
      if (starts && !isInWord(text, at + word.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInWord(String text, int at) {
    char c = at >= 0 && at < text.length() ? text.charAt(at) : ' ';
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_' || c == '-');
  }
}
