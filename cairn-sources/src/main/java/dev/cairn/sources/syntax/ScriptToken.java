package dev.cairn.sources.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A piece of a script in Python, Groovy, Kotlin or JavaScript. Brackets hold the tokens between
 * them, and their text is the opening bracket. A line feed is a symbol where it can end a
 * statement.
 */
public record ScriptToken(Kind kind, String text, int offset, List<ScriptToken> inside) {
  public enum Kind {
    WORD,
    STRING,
    SYMBOL,
    BRACKETS
  }

  public boolean is(String symbol) {
    return kind == Kind.SYMBOL && text.equals(symbol);
  }

  public boolean isString() {
    return kind == Kind.STRING;
  }

  /** The runs of tokens between separators, without the empty ones. */
  public static List<List<ScriptToken>> split(List<ScriptToken> tokens, String... separators) {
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
