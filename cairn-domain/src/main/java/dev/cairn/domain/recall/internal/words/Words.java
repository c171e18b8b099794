package dev.cairn.domain.recall.internal.words;

import dev.cairn.domain.recall.internal.words.Word.Joint;
import dev.cairn.domain.recall.internal.words.Word.Kind;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A text, cut into words. Full-width forms read like ordinary ones. */
public final class Words {
  private final String text;
  private final List<Word> list = new ArrayList<>();

  private Words(String text) {
    this.text = text;
    int at = 0;
    while (at < text.length()) {
      at = readAt(at);
    }
  }

  public static Words of(String text) {
    return new Words(Text.normalize(text));
  }

  /** The normalised text, in which the words' positions count. */
  public String text() {
    return text;
  }

  public int size() {
    return list.size();
  }

  public Word get(int index) {
    return list.get(index);
  }

  /** Whether word {@code index} has a capital that its place in the sentence does not explain. */
  public boolean isCapitalised(int index) {
    return startsWithCapital(index)
        && get(index).joint() == Joint.SPACED
        && !startsWithCapital(index + 1)
        && (get(index - 1).joint() == Joint.APART || !startsWithCapital(index - 1));
  }

  /** Whether the position before word {@code index} lies inside an identifier. */
  public boolean splitsIdentifier(int index) {
    return index < size() && get(index).joint() == Joint.GLUED && !get(index).isIdeograph();
  }

  /** The words from {@code from} up to {@code to}, with nothing between them. */
  public String join(int from, int to) {
    if (to == from + 1) {
      return get(from).text();
    }
    StringBuilder joined = new StringBuilder();
    for (int i = from; i < to; i++) {
      joined.append(get(i).text());
    }
    return joined.toString();
  }

  private boolean startsWithCapital(int index) {
    return index < size() && Character.isUpperCase(text.charAt(get(index).start()));
  }

  private int readAt(int start) {
    int first = text.codePointAt(start);
    if (!Character.isLetterOrDigit(first)) {
      return start + Character.charCount(first);
    }
    if (isIdeograph(first)) {
      return add(Kind.IDEOGRAPH, start, start + Character.charCount(first));
    }
    if (Character.isDigit(first)) {
      return add(Kind.DIGITS, start, endOfDigits(start));
    }
    return add(Kind.LETTERS, start, endOfSymbols(endOfLetters(start)));
  }

  private int add(Kind kind, int start, int end) {
    boolean pluralAcronym =
        end - start > 2 && charAt(end - 1) == 's' && Character.isUpperCase(charAt(end - 2));
    String word = text.substring(start, pluralAcronym ? end - 1 : end).toLowerCase(Locale.ROOT);
    list.add(new Word(word, kind, jointBefore(kind, start), start, end));
    return end;
  }

  private Joint jointBefore(Kind kind, int start) {
    if (list.isEmpty()) {
      return Joint.APART;
    }
    Word previous = list.get(list.size() - 1);
    int gap = start - previous.end();
    if (gap == 0) {
      return previous.isIdeograph() == (kind == Kind.IDEOGRAPH) ? Joint.GLUED : Joint.SPACED;
    }
    if (gap == 1 && "-_.".indexOf(text.charAt(start - 1)) >= 0) {
      return Joint.LINKED;
    }
    for (int i = previous.end(); i < start; i++) {
      if (text.charAt(i) != ' ') {
        return Joint.APART;
      }
    }
    return Joint.SPACED;
  }

  private int endOfDigits(int start) {
    int end = start;
    while (end < text.length() && Character.isDigit(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return end;
  }

  private int endOfLetters(int start) {
    int end = text.offsetByCodePoints(start, 1);
    while (end < text.length()) {
      int next = text.codePointAt(end);
      if (!continuesWord(next) || (Character.isUpperCase(next) && startsHump(end))) {
        break;
      }
      end += Character.charCount(next);
    }
    return end;
  }

  /** Whether this capital starts a part, as in webView and HTTPServer but not in URLs. */
  private boolean startsHump(int at) {
    boolean pluralFollows = charAt(at + 1) == 's' && !Character.isLowerCase(charAt(at + 2));
    return Character.isLowerCase(charAt(at - 1))
        || (Character.isLowerCase(charAt(at + 1)) && !pluralFollows);
  }

  /** Keeps the signs that tell C, C++ and C# apart. */
  private int endOfSymbols(int end) {
    if (text.startsWith("++", end)) {
      return end + 2;
    }
    char next = charAt(end + 1);
    return charAt(end) == '#' && (isIdeograph(next) || !Character.isLetterOrDigit(next))
        ? end + 1
        : end;
  }

  private char charAt(int at) {
    return at < text.length() ? text.charAt(at) : ' ';
  }

  private static boolean continuesWord(int c) {
    if (Character.isLetter(c)) {
      return !isIdeograph(c);
    }
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /** Han, kana, Hangul and Thai: their words are found as pairs of characters. */
  private static boolean isIdeograph(int c) {
    return (c >= 0x0E00 && c <= 0x0E7F)
        || (c >= 0x3005 && c <= 0x9FFF)
        || (c >= 0xAC00 && c <= 0xD7AF)
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0x20000 && c <= 0x3FFFF);
  }
}
