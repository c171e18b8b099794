package dev.cairn.sources.syntax;

import dev.cairn.files.JsonValue;
import dev.cairn.sources.syntax.ScriptToken.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonToken;

/**
 * Reads JavaScript's literals as data, with the constants that they name or spread. Nothing is run:
 * any other expression, such as a call, becomes the list of what its brackets hold.
 */
final class ScriptLiterals {
  private static final Set<String> DECLARATIONS = Set.of("const", "let", "var");
  private static final Set<String> STATEMENTS =
      Set.of("const", "let", "var", "export", "import", "module", "function", "if", "for", ";");
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|.)");
  private static final int MAX_DEPTH = 100;

  private final Map<String, List<ScriptToken>> constants = new HashMap<>();

  /** In tokens and characters. Constants that name each other can multiply without end. */
  private int budget = 1_000_000;

  private ScriptLiterals() {}

  static JsonValue exportOf(String source) throws Unparsable {
    List<ScriptToken> tokens = ScriptScanner.scan(source, ScriptScanner.Syntax.JAVASCRIPT);
    ScriptLiterals literals = new ScriptLiterals();
    List<ScriptToken> exported = tokens.size() == 1 ? tokens : List.of();
    int start = 0;
    for (int end = 1; end <= tokens.size(); end++) {
      if (end == tokens.size() || isAmong(tokens.get(end), STATEMENTS)) {
        List<ScriptToken> statement = tokens.subList(start, end);
        List<ScriptToken> value = afterAssignment(statement);
        if (statement.size() > 2 && isAmong(statement.get(0), DECLARATIONS)) {
          literals.constants.put(statement.get(1).text(), value);
        } else if (statement.size() > 2 && statement.get(1).text().equals("default")) {
          exported = statement.subList(2, statement.size());
        } else if (statement.size() > 2 && statement.get(2).text().equals("exports")) {
          exported = value;
        }
        start = end;
      }
    }
    return literals.value("", 0, exported, 0);
  }

  private static boolean isAmong(ScriptToken token, Set<String> words) {
    return !token.isString() && words.contains(token.text());
  }

  private static List<ScriptToken> afterAssignment(List<ScriptToken> statement) {
    int at = 0;
    while (at < statement.size() && !statement.get(at).is("=")) {
      at++;
    }
    return statement.subList(Math.min(at + 1, statement.size()), statement.size());
  }

  private JsonValue value(String key, int at, List<ScriptToken> tokens, int depth)
      throws Unparsable {
    budget -= tokens.size();
    if (budget < 0 || depth > MAX_DEPTH) {
      throw new Unparsable("too large");
    } else if (tokens.size() == 1
        || (tokens.size() > 1 && isAmong(tokens.get(1), Set.of("as", "satisfies")))) {
      return single(key, at, tokens.get(0), depth + 1);
    }
    List<JsonValue> parts = new ArrayList<>();
    StringBuilder sum = new StringBuilder();
    boolean isSum = !tokens.isEmpty();
    for (ScriptToken token : tokens) {
      if (!token.is("+")) {
        JsonValue part = single("", token.offset(), token, depth + 1);
        isSum &= part.token() == JsonToken.VALUE_STRING;
        sum.append(part.scalar());
        if (part.token().isStructStart()) {
          parts.add(part);
        }
      }
    }
    return isSum
        ? scalar(key, at, JsonToken.VALUE_STRING, sum.toString())
        : structure(key, at, JsonToken.START_ARRAY, parts);
  }

  private JsonValue single(String key, int at, ScriptToken token, int depth) throws Unparsable {
    String text = token.text();
    budget -= text.length();
    if (token.isString()) {
      return scalar(key, at, JsonToken.VALUE_STRING, unescaped(text));
    } else if (token.kind() == Kind.BRACKETS) {
      JsonToken kind = text.equals("{") ? JsonToken.START_OBJECT : JsonToken.START_ARRAY;
      return structure(key, at, kind, children(token, depth));
    }
    // While a constant is read it is unknown, so one that names itself comes to an end.
    List<ScriptToken> constant = constants.remove(text);
    if (constant == null) {
      boolean known = text.matches("true|false|\\d++");
      return scalar(key, at, JsonToken.VALUE_EMBEDDED_OBJECT, known ? text : "");
    }
    JsonValue value = value(key, at, constant, depth);
    constants.put(text, constant);
    return value;
  }

  private List<JsonValue> children(ScriptToken brackets, int depth) throws Unparsable {
    List<JsonValue> children = new ArrayList<>();
    for (List<ScriptToken> part : ScriptToken.split(brackets.inside(), ",")) {
      ScriptToken first = part.get(0);
      if (part.size() > 3 && first.is(".")) {
        children.addAll(value("", 0, part.subList(3, part.size()), depth).children());
      } else if (!brackets.text().equals("{")) {
        children.add(value("", first.offset(), part, depth));
      } else if (part.size() == 1 || part.get(1).is(":")) {
        List<ScriptToken> value = part.size() == 1 ? part : part.subList(2, part.size());
        children.add(value(first.text(), first.offset(), value, depth));
      }
    }
    return children;
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(1))));
  }

  private static String meaning(String escape) {
    if (escape.length() > 1 && escape.startsWith("u")) {
      return Character.toString(Integer.parseInt(escape.substring(1), 16));
    }
    return "nrt\n".contains(escape) ? " " : escape;
  }

  private static JsonValue scalar(String key, int at, JsonToken kind, String text) {
    return new JsonValue(key, at, at, at, kind, text, List.of());
  }

  private static JsonValue structure(String key, int at, JsonToken kind, List<JsonValue> children) {
    return new JsonValue(key, at, at, at, kind, "", children);
  }
}
