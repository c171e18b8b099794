package dev.cairn.sources.syntax;

import dev.cairn.sources.syntax.ScriptToken.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a script into tokens, and drops its comments. Python's and JavaScript's few forms are known,
 * so a script that breaks them is refused. Groovy and Kotlin have many more, and are read as far as
 * they go.
 */
public final class ScriptScanner {
  public enum Syntax {
    PYTHON,
    GROOVY,
    KOTLIN,
    JAVASCRIPT
  }

  private static final int MAX_DEPTH = 200;
  private static final Set<String> STRING_PREFIXES = Set.of("u", "r", "f");
  private static final Pattern SLASHY_STRING = Pattern.compile("/(?:\\\\.|[^/\\\\\\n]){1,500}+/");
  private static final Pattern REGEX_LITERAL =
      Pattern.compile("/(?:\\\\.|\\[(?:\\\\.|[^]\\\\\\n]){0,99}+]|[^/\\\\\\n]){1,500}+/");

  private final String source;
  private final Syntax syntax;
  private final Deque<ScriptToken> open = new ArrayDeque<>();
  private int at;

  private ScriptScanner(String source, Syntax syntax) {
    this.source = source;
    this.syntax = syntax;
  }

  public static List<ScriptToken> scan(String source, Syntax syntax) throws Unparsable {
    ScriptScanner scanner = new ScriptScanner(source, syntax);
    ScriptToken root = new ScriptToken(Kind.BRACKETS, "", 0, new ArrayList<>());
    scanner.open.push(root);
    while (scanner.at < source.length()) {
      scanner.next();
    }
    scanner.require(scanner.open.size() == 1, "an unclosed bracket");
    return root.inside();
  }

  private void next() throws Unparsable {
    char c = source.charAt(at);
    if (source.startsWith(syntax == Syntax.PYTHON ? "#" : "//", at)) {
      int end = source.indexOf('\n', at);
      at = end < 0 ? source.length() : end;
    } else if (syntax != Syntax.PYTHON && source.startsWith("/*", at)) {
      skipBlockComment();
    } else if (c == '\\') {
      at += 2;
    } else if (c == '"' || c == '\'' || (c == '`' && syntax == Syntax.JAVASCRIPT)) {
      string();
    } else if (Character.isJavaIdentifierPart(c)) {
      word();
    } else if ("([{".indexOf(c) >= 0) {
      open.push(add(Kind.BRACKETS, String.valueOf(c), at + 1));
      if (open.size() > MAX_DEPTH) {
        throw new Unparsable("nested too deeply");
      }
    } else if (")]}".indexOf(c) >= 0) {
      require(open.size() > 1, "unbalanced brackets");
      if (open.size() > 1) {
        open.pop();
      }
      at++;
    } else if (c == '\n' && syntax != Syntax.JAVASCRIPT && endsStatement()) {
      add(Kind.SYMBOL, "\n", at + 1);
    } else if (Character.isWhitespace(c)) {
      at++;
    } else {
      symbol();
    }
  }

  private boolean endsStatement() {
    boolean inBlock =
        open.size() == 1 || (syntax != Syntax.PYTHON && open.getFirst().text().equals("{"));
    return inBlock && (syntax == Syntax.PYTHON || !followsSymbol(",:="));
  }

  private boolean followsSymbol(String symbols) {
    List<ScriptToken> tokens = open.getFirst().inside();
    ScriptToken last = tokens.isEmpty() ? open.getFirst() : tokens.get(tokens.size() - 1);
    return (tokens.isEmpty() || last.kind() == Kind.SYMBOL) && symbols.contains(last.text());
  }

  /** Kotlin's nest. */
  private void skipBlockComment() {
    int depth = 0;
    do {
      boolean opens = source.startsWith("/*", at) && (depth == 0 || syntax == Syntax.KOTLIN);
      boolean closes = source.startsWith("*/", at);
      depth += opens ? 1 : closes ? -1 : 0;
      at += opens || closes ? 2 : 1;
    } while (depth > 0 && at < source.length());
  }

  private void word() {
    int end = at;
    while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
      end++;
    }
    String word = source.substring(at, end);
    boolean beforeQuote = source.startsWith("\"", end) || source.startsWith("'", end);
    if (beforeQuote && STRING_PREFIXES.contains(word.toLowerCase(Locale.ROOT))) {
      at = end;
    } else {
      add(Kind.WORD, word, end);
    }
  }

  private void string() throws Unparsable {
    String single = source.substring(at, at + 1);
    String quote = source.startsWith(single.repeat(3), at) ? single.repeat(3) : single;
    boolean raw = syntax == Syntax.KOTLIN && quote.length() == 3;
    int end = at + quote.length();
    while (end < source.length()
        && !source.startsWith(quote, end)
        && (quote.length() == 3 || quote.equals("`") || source.charAt(end) != '\n')) {
      end = Math.min(source.length(), end + (source.charAt(end) == '\\' && !raw ? 2 : 1));
    }
    boolean closed = source.startsWith(quote, end);
    require(closed, "an unclosed string");
    add(
        Kind.STRING,
        source.substring(at + quote.length(), end),
        closed ? end + quote.length() : end);
  }

  /** Where Groovy expects a value, a slash starts a string, which may hold quotes and brackets. */
  private void symbol() {
    Matcher slashy = SLASHY_STRING.matcher(source).region(at, source.length());
    if (syntax == Syntax.GROOVY && followsSymbol("(,=~:") && slashy.lookingAt()) {
      add(Kind.STRING, "", slashy.end());
    } else if (syntax == Syntax.JAVASCRIPT
        && followsSymbol("([,=:!&|?>")
        && slashy.usePattern(REGEX_LITERAL).lookingAt()) {
      add(Kind.WORD, "", slashy.end());
    } else {
      int end = source.startsWith("=", at + 1) ? at + 2 : at + 1;
      add(Kind.SYMBOL, source.substring(at, end), end);
    }
  }

  private ScriptToken add(Kind kind, String text, int end) {
    ScriptToken token = new ScriptToken(kind, text, at, new ArrayList<>());
    open.getFirst().inside().add(token);
    at = end;
    return token;
  }

  private void require(boolean condition, String problem) throws Unparsable {
    if (!condition && (syntax == Syntax.PYTHON || syntax == Syntax.JAVASCRIPT)) {
      throw new Unparsable(problem);
    }
  }
}
