package dev.cairn.sources.manifest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A piece of Python source. Brackets hold the tokens between them, and their text is the opening
 * bracket. A line feed outside brackets is a symbol.
 */
record PythonToken(Kind kind, String text, int offset, List<PythonToken> inside) {
  enum Kind {
    WORD,
    STRING,
    SYMBOL,
    BRACKETS
  }

  private static final int MAX_DEPTH = 200;

  boolean is(String symbol) {
    return kind == Kind.SYMBOL && text.equals(symbol);
  }

  static List<PythonToken> scan(String source) throws Unparsable {
    Deque<List<PythonToken>> open = new ArrayDeque<>();
    open.push(new ArrayList<>());
    int at = 0;
    while (at < source.length()) {
      at = scanOne(source, at, open);
      if (open.isEmpty() || open.size() > MAX_DEPTH) {
        throw new Unparsable("unbalanced brackets");
      }
    }
    if (open.size() > 1) {
      throw new Unparsable("an unclosed bracket");
    }
    return open.getFirst();
  }

  private static int scanOne(String source, int at, Deque<List<PythonToken>> open)
      throws Unparsable {
    char c = source.charAt(at);
    List<PythonToken> tokens = open.getFirst();
    if (c == '#') {
      int end = source.indexOf('\n', at);
      return end < 0 ? source.length() : end;
    } else if (c == '\\') {
      return at + 2;
    } else if (c == '"' || c == '\'') {
      return scanString(source, at, tokens);
    } else if (Character.isJavaIdentifierPart(c)) {
      return scanWord(source, at, tokens);
    } else if ("([{".indexOf(c) >= 0) {
      open.push(new ArrayList<>());
      tokens.add(new PythonToken(Kind.BRACKETS, String.valueOf(c), at, open.getFirst()));
    } else if (")]}".indexOf(c) >= 0) {
      open.pop();
    } else if (!Character.isWhitespace(c) || (c == '\n' && open.size() == 1)) {
      int end = c != '\n' && source.startsWith("=", at + 1) ? at + 2 : at + 1;
      tokens.add(new PythonToken(Kind.SYMBOL, source.substring(at, end), at, List.of()));
      return end;
    }
    return at + 1;
  }

  private static int scanWord(String source, int start, List<PythonToken> tokens) {
    int end = start;
    while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
      end++;
    }
    String word = source.substring(start, end);
    boolean beforeQuote = source.startsWith("\"", end) || source.startsWith("'", end);
    if (!beforeQuote || !(word.equalsIgnoreCase("u") || word.equalsIgnoreCase("r"))) {
      tokens.add(new PythonToken(Kind.WORD, word, start, List.of()));
    }
    return end;
  }

  private static int scanString(String source, int start, List<PythonToken> tokens)
      throws Unparsable {
    String single = source.substring(start, start + 1);
    String quote = source.startsWith(single.repeat(3), start) ? single.repeat(3) : single;
    int end = start + quote.length();
    while (!source.startsWith(quote, end)) {
      if (end >= source.length() || (quote.length() == 1 && source.charAt(end) == '\n')) {
        throw new Unparsable("an unclosed string");
      }
      end += source.charAt(end) == '\\' ? 2 : 1;
    }
    String text = source.substring(start + quote.length(), end);
    tokens.add(new PythonToken(Kind.STRING, text, start, List.of()));
    return end + quote.length();
  }
}
