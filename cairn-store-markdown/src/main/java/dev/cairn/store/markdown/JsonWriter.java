package dev.cairn.store.markdown;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes plain maps, lists and scalars as JSON. */
final class JsonWriter {
  private static final String INDENT = "  ";

  private JsonWriter() {}

  static Map<String, @Nullable Object> copy(Map<?, ?> object) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : object.entrySet()) {
      copy.put(String.valueOf(member.getKey()), member.getValue());
    }
    return copy;
  }

  /** One line that any encoding can hold. */
  static String line(Map<String, ?> object) {
    String json = Json.write(new Tree().keep(object), Language.ENGLISH);
    StringBuilder line = new StringBuilder(json.length());
    for (int i = 0; i < json.length(); i++) {
      if (Escapes.isLoneSurrogate(json, i)) {
        line.append("\\u").append(HexFormat.of().toHexDigits(json.charAt(i)));
      } else {
        line.append(json.charAt(i));
      }
    }
    return line.toString();
  }

  /** One member or item a line, for a file that people edit. */
  static String indented(Map<String, ?> object) {
    String json = line(object);
    StringBuilder out = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < json.length(); ) {
      String token = tokenAt(json, at);
      switch (token) {
        case "{", "[" -> out.append(token).append('\n').append(INDENT.repeat(++depth));
        case "}", "]" -> out.append('\n').append(INDENT.repeat(--depth)).append(token);
        case "," -> out.append(",\n").append(INDENT.repeat(depth));
        case ":" -> out.append(": ");
        default -> out.append(token);
      }
      at += token.length();
    }
    return out.append('\n').toString();
  }

  /** A string, an empty object or array, or one character. */
  private static String tokenAt(String json, int at) {
    int end = at + 1;
    if (json.charAt(at) == '"') {
      while (json.charAt(end) != '"') {
        end += json.charAt(end) == '\\' ? 2 : 1;
      }
      end++;
    } else if (json.startsWith("{}", at) || json.startsWith("[]", at)) {
      end++;
    }
    return json.substring(at, end);
  }
}
