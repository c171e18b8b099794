package dev.cairn.store.markdown;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON into plain maps, lists and scalars. Every command reads the index, and loading a JSON
 * library would cost more than the rest of {@code cairn log}. A trailing comma is forgiven.
 */
final class JsonReader {
  private static final int MAX_DEPTH = 100;
  private static final int LONGEST_NUMBER = 1_000;
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final String text;
  private int at;

  private JsonReader(String text) {
    this.text = text;
  }

  /**
   * The one value in the text.
   *
   * @throws Unreadable if it holds anything else
   */
  static @Nullable Object read(String text) {
    JsonReader reader = new JsonReader(text);
    Object value = reader.value(0);
    reader.skipSpace();
    if (reader.at < text.length()) {
      throw reader.invalid();
    }
    return value;
  }

  static Map<String, @Nullable Object> readObject(String text) {
    if (read(text) instanceof Map<?, ?> object) {
      return JsonWriter.copy(object);
    }
    throw new Unreadable(Message.of("It must be one JSON object."));
  }

  private @Nullable Object value(int depth) {
    if (depth > MAX_DEPTH) {
      throw invalid();
    } else if (take('{')) {
      return object(depth);
    } else if (take('[')) {
      return array(depth);
    }
    return take('"') ? string() : word();
  }

  private Map<String, @Nullable Object> object(int depth) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (boolean more = !take('}'); more; more = continues('}')) {
      expect('"');
      String key = string();
      if (object.containsKey(key)) {
        throw new Unreadable(
            Message.of("The key {0} appears twice. Remove one.", Text.excerpt(key, 80)), line());
      }
      expect(':');
      object.put(key, value(depth + 1));
    }
    return object;
  }

  private List<@Nullable Object> array(int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    for (boolean more = !take(']'); more; more = continues(']')) {
      items.add(value(depth + 1));
    }
    return items;
  }

  private boolean continues(char closer) {
    if (take(',')) {
      return !take(closer);
    }
    expect(closer);
    return false;
  }

  private String string() {
    StringBuilder string = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      string.append(c == '\\' ? escaped() : c);
    }
    return string.toString();
  }

  private char escaped() {
    char mark = next();
    if (ESCAPES.indexOf(mark) >= 0) {
      return ESCAPED.charAt(ESCAPES.indexOf(mark));
    }
    int code = 0;
    for (int i = 0; i < 4; i++) {
      char digit = next();
      if (mark != 'u' || !HexFormat.isHexDigit(digit)) {
        throw invalid();
      }
      code = code * 16 + HexFormat.fromHexDigit(digit);
    }
    return (char) code;
  }

  /** The next character of a string. */
  private char next() {
    if (at == text.length() || text.charAt(at) == '\n') {
      throw invalid();
    }
    return text.charAt(at++);
  }

  private @Nullable Object word() {
    int start = at;
    while (at < text.length()
        && at - start < LONGEST_NUMBER
        && ",]} \t\r\n".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    String word = text.substring(start, at);
    try {
      return switch (word) {
        case "null" -> null;
        case "true" -> true;
        case "false" -> false;
        default -> number(word);
      };
    } catch (NumberFormatException e) {
      throw invalid();
    }
  }

  /** The narrowest number that is spelled the same, so that a rewrite does not respell 1.10. */
  private static Number number(String word) {
    try {
      long whole = Long.parseLong(word);
      if (whole == (int) whole) {
        return (int) whole;
      }
      return whole;
    } catch (NumberFormatException notWhole) {
      Double number = Double.valueOf(word);
      return number.toString().equals(word) ? number : new BigDecimal(word);
    }
  }

  private void expect(char c) {
    if (!take(c)) {
      throw invalid();
    }
  }

  private boolean take(char c) {
    skipSpace();
    boolean found = at < text.length() && text.charAt(at) == c;
    at += found ? 1 : 0;
    return found;
  }

  private void skipSpace() {
    while (at < text.length() && Escapes.isSpace(text.charAt(at))) {
      at++;
    }
  }

  private int line() {
    return 1 + (int) text.substring(0, at).chars().filter(c -> c == '\n').count();
  }

  private Unreadable invalid() {
    return new Unreadable(
        Message.of("Its JSON is not valid. Check the quotes, commas and brackets."), line());
  }
}
