package dev.cairn.store.markdown;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Text;
import dev.cairn.domain.text.Tree;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON into plain maps, lists and scalars, and writes those back. */
final class JsonText {
  private static final int MAX_DEPTH = 100;
  private static final String INDENT = "  ";
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  private JsonText() {}

  /** The one value in the text. */
  static @Nullable Object parse(String text) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      Object value = value(parser, parser.nextToken());
      if (parser.nextToken() != null) {
        throw invalid(parser.currentTokenLocation());
      }
      return value;
    } catch (JacksonException e) {
      throw invalid(e.getLocation());
    }
  }

  static Map<String, @Nullable Object> parseObject(String text) {
    if (parse(text) instanceof Map<?, ?> object) {
      return copy(object);
    }
    throw new Unreadable(Message.of("It must be one JSON object."));
  }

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

  private static @Nullable Object value(JsonParser parser, @Nullable JsonToken token) {
    if (token == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        if (object.containsKey(key)) {
          throw new Unreadable(
              Message.of("The key {0} appears twice. Remove one.", Text.excerpt(key, 80)),
              parser.currentTokenLocation().getLineNr());
        }
        object.put(key, value(parser, parser.nextToken()));
      }
      return object;
    } else if (token == JsonToken.START_ARRAY) {
      List<@Nullable Object> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(parser, parser.currentToken()));
      }
      return items;
    }
    return token == null || token == JsonToken.VALUE_NULL ? null : scalar(parser, token);
  }

  private static Object scalar(JsonParser parser, JsonToken token) {
    if (token.isBoolean()) {
      return parser.getBooleanValue();
    } else if (token == JsonToken.VALUE_NUMBER_INT) {
      return parser.getNumberValue();
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT) {
      return decimal(parser.getString());
    }
    return parser.getString();
  }

  /** A double, unless that would respell the number, as it would 1.10. */
  private static Number decimal(String text) {
    try {
      Double number = Double.valueOf(text);
      return number.toString().equals(text) ? number : new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw invalid(null);
    }
  }

  private static Unreadable invalid(@Nullable TokenStreamLocation location) {
    return new Unreadable(
        Message.of("Its JSON is not valid. Check the quotes, commas and brackets."),
        location == null ? 0 : Math.max(0, location.getLineNr()));
  }
}
