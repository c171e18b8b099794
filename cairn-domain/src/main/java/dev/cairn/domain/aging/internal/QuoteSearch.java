package dev.cairn.domain.aging.internal;

/** Finds words in a file however they are wrapped or marked up: only letters and digits count. */
final class QuoteSearch {
  private QuoteSearch() {}

  /**
   * The line, from 1, on which the words start; of several, the closest to {@code near}. Else 0.
   */
  static int lineOf(String words, String content, int near) {
    int start = nextLetter(words, 0);
    if (start == words.length()) {
      return 0;
    }
    int end = start + 1;
    while (Citation.inWord(words, start) && Citation.inWord(words, end)) {
      end++;
    }
    String first = words.substring(start, end);
    int best = 0;
    int line = 1;
    int lineEnd = content.indexOf('\n');
    for (int at = content.indexOf(first); at >= 0; at = content.indexOf(first, at + 1)) {
      if (standAt(words, content, at)) {
        for (; lineEnd >= 0 && lineEnd < at; lineEnd = content.indexOf('\n', lineEnd + 1)) {
          line++;
        }
        if (line >= near) {
          return best > 0 && near - best < line - near ? best : line;
        }
        best = line;
      }
    }
    return best;
  }

  private static boolean standAt(String words, String content, int from) {
    int at = from;
    for (int i = nextLetter(words, 0); i < words.length(); i = nextLetter(words, i + 1)) {
      at = nextLetter(content, at);
      if (at == content.length() || content.charAt(at++) != words.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static int nextLetter(String text, int from) {
    int at = from;
    while (at < text.length() && !Character.isLetterOrDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
