package dev.cairn.hosts.transcript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/**
 * Parses a transcript's records, without the bulk that no format reads: it is most of the bytes.
 */
final class Records {
  private static final JsonValue NOTHING = JsonValue.absent("");

  private static final JsonFactory JSON =
      JsonFactory.builder().recyclerPool(JsonRecyclerPools.threadLocalPool()).build();

  private static final Set<String> BULKY_KEYS =
      Set.of(
          "base_instructions",
          "detailedContent",
          "encrypted_content",
          "new_string",
          "old_string",
          "replacement_history",
          "resultDisplay",
          "signature",
          "thinking",
          "thoughts",
          "toolUseResult",
          "transformedContent",
          "usage");

  private static final Set<String> BULKY_TYPES = Set.of("progress", "file-history-snapshot");

  private Records() {}

  /** The object in these bytes; absent if they hold anything else, or only a part of one. */
  static JsonValue parse(byte[] bytes, int from, int to) {
    int start = from;
    while (start < to && bytes[start] <= ' ') { // also a byte order mark, as bytes are signed
      start++;
    }
    if (start == to || bytes[start] != '{') {
      return NOTHING;
    }
    try (JsonParser parser =
        JSON.createParser(ObjectReadContext.empty(), bytes, start, to - start)) {
      parser.nextToken();
      return value(parser, "", true);
    } catch (JacksonException | IllegalStateException e) {
      return NOTHING;
    }
  }

  static JsonValue parse(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return parse(bytes, 0, bytes.length);
  }

  /** Some hosts give a tool's arguments as JSON inside a string. */
  static JsonValue inText(JsonValue value) {
    return value.scalar().startsWith("{") ? parse(value.scalar()) : value;
  }

  private static JsonValue value(JsonParser parser, String name, boolean top) {
    JsonToken token = parser.currentToken();
    if (token.isScalarValue()) {
      String scalar = token == JsonToken.VALUE_NULL ? "" : parser.getString();
      return new JsonValue(name, 0, 0, 0, token, scalar, List.of());
    }
    List<JsonValue> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      String key = "";
      if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
        key = parser.currentName();
        parser.nextToken();
      }
      if (BULKY_KEYS.contains(key)) {
        parser.skipChildren();
        continue;
      }
      JsonValue child = value(parser, key, false);
      if (top && key.equals("type") && BULKY_TYPES.contains(child.scalar())) {
        return NOTHING;
      }
      children.add(child);
    }
    return new JsonValue(name, 0, 0, 0, token, "", children);
  }
}
