package dev.cairn.sources.manifest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A piece of a script in Python, Groovy or Kotlin. Brackets hold the tokens between them, and their
 * text is the opening bracket. A line feed is a symbol where it can end a statement.
 */
record ScriptToken(Kind kind, String text, int offset, List<ScriptToken> inside) {
  enum Kind {
    WORD,
    STRING,
    SYMBOL,
    BRACKETS
  }

  boolean is(String symbol) {
    return kind == Kind.SYMBOL && text.equals(symbol);
  }

  boolean isString() {
    return kind == Kind.STRING;
  }

  /** The runs of tokens between separators, without the empty ones. */
  static List<List<ScriptToken>> split(List<ScriptToken> tokens, String... separators) {
    List<List<ScriptToken>> parts = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() || Arrays.stream(separators).anyMatch(tokens.get(i)::is)) {
        if (i > start) {
          parts.add(tokens.subList(start, i));
        }
        start = i + 1;
      }
    }
    return parts;
  }
}
