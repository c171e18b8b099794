package dev.cairn.runtime.text;

import java.util.List;

/**
 * Splits text where o200k_base does; no token crosses from one piece into the next. The encoding
 * defines this by a regular expression, which is too slow to compile and run in a short process.
 */
final class Pieces {
  private static final int UPPER = 1;
  private static final int LOWER = 2;
  private static final int LETTER = 4;
  private static final int NUMBER = 8;
  private static final int SPACE = 16;
  private static final int NEWLINE = 32;

  /** Neither a letter, a number nor a space. */
  private static final int SIGN = 64;

  private static final int NO_MATCH = -1;
  private static final int MOST_DIGITS = 3;
  private static final List<String> CONTRACTIONS = List.of("s", "t", "re", "ve", "m", "ll", "d");

  private final String text;

  /** The classes of each char, and none after the last. Both halves of a pair have the same. */
  private final byte[] classes;

  private int at;

  Pieces(String text) {
    this.text = text;
    classes = new byte[text.length() + 1];
    int i = 0;
    while (i < text.length()) {
      i = classify(i);
    }
  }

  boolean hasNext() {
    return at < text.length();
  }

  String next() {
    int start = at;
    at = endOfWord(start);
    if (at == NO_MATCH) {
      at = is(start, NUMBER) ? endOfNumber(start) : endOfSigns(start);
    }
    if (at == NO_MATCH) {
      at = endOfSpaces(start);
    }
    return text.substring(start, at);
  }

  /** A word may start with one sign or space, and end with a contraction. */
  private int endOfWord(int start) {
    int letters = is(start, LETTER | NUMBER | NEWLINE) ? start : after(start);
    int end = endOfLowerCase(letters);
    if (end == NO_MATCH && letters > start) {
      end = endOfLowerCase(start);
    }
    if (end == NO_MATCH && is(letters, UPPER)) {
      end = skip(letters, UPPER);
    }
    return end == NO_MATCH ? end : endOfContraction(end);
  }

  /** Any capitals, then at least one small letter. A letter with no case counts as either. */
  private int endOfLowerCase(int start) {
    int end = skip(skip(start, UPPER), LOWER);
    while (end > start && !is(end - 1, LOWER)) {
      end--;
    }
    return end > start ? end : NO_MATCH;
  }

  private int endOfContraction(int end) {
    if (end < text.length() && text.charAt(end) == '\'') {
      for (String contraction : CONTRACTIONS) {
        if (text.regionMatches(true, end + 1, contraction, 0, contraction.length())) {
          return end + 1 + contraction.length();
        }
      }
    }
    return end;
  }

  private int endOfNumber(int start) {
    int end = start;
    for (int digits = 0; digits < MOST_DIGITS && is(end, NUMBER); digits++) {
      end = after(end);
    }
    return end;
  }

  private int endOfSigns(int start) {
    int first = text.charAt(start) == ' ' ? start + 1 : start;
    if (!is(first, SIGN)) {
      return NO_MATCH;
    }
    int end = skip(first, SIGN);
    while (is(end, NEWLINE) || (end < text.length() && text.charAt(end) == '/')) {
      end++;
    }
    return end;
  }

  /** Up to the last line break; without one, the last space is left for what follows. */
  private int endOfSpaces(int start) {
    int end = skip(start, SPACE);
    for (int i = end; i > start; i--) {
      if (is(i - 1, NEWLINE)) {
        return i;
      }
    }
    return end < text.length() && end - start > 1 ? end - 1 : end;
  }

  private int skip(int start, int wanted) {
    int end = start;
    while ((classes[end] & wanted) != 0) {
      end++;
    }
    return end;
  }

  private boolean is(int index, int wanted) {
    return (classes[index] & wanted) != 0;
  }

  private int after(int index) {
    return index + Character.charCount(text.codePointAt(index));
  }

  private int classify(int index) {
    int c = text.codePointAt(index);
    int last = index + Character.charCount(c) - 1;
    classes[index] = (byte) classOf(c);
    classes[last] = classes[index];
    return last + 1;
  }

  private static int classOf(int c) {
    return switch (Character.getType(c)) {
      case Character.UPPERCASE_LETTER, Character.TITLECASE_LETTER -> LETTER | UPPER;
      case Character.LOWERCASE_LETTER -> LETTER | LOWER;
      case Character.MODIFIER_LETTER, Character.OTHER_LETTER -> LETTER | UPPER | LOWER;
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.COMBINING_SPACING_MARK ->
          SIGN | UPPER | LOWER;
      case Character.DECIMAL_DIGIT_NUMBER, Character.LETTER_NUMBER, Character.OTHER_NUMBER ->
          NUMBER;
      case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
          SPACE;
      case Character.CONTROL -> classOfControl(c);
      default -> SIGN;
    };
  }

  private static int classOfControl(int c) {
    if (c == '\r' || c == '\n') {
      return SPACE | NEWLINE;
    }
    return (c >= '\t' && c <= '\f') || c == 0x85 ? SPACE : SIGN;
  }
}
