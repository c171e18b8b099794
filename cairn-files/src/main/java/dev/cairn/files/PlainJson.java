package dev.cairn.files;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.JsonRecyclerPools;

/** The JSON of files that people edit, as plain maps, lists and scalars. */
public final class PlainJson {
  private static final JsonFactory FORGIVING =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .recyclerPool(JsonRecyclerPools.threadLocalPool()) // the usual pool is slow to start
          .build();

  private PlainJson() {}

  /**
   * The one value in the text.
   *
   * @throws MalformedText if it holds anything else
   */
  public static @Nullable Object read(String text) {
    JsonParser parser = FORGIVING.createParser(ObjectReadContext.empty(), plainSpaces(text));
    try (parser) {
      return JsonValue.whole(parser)
          .orElseThrow(() -> new StreamReadException(parser, "No value"))
          .plain();
    } catch (JacksonException e) {
      int line = parser.currentLocation().getLineNr();
      throw new MalformedText(
          line,
          e.getOriginalMessage().startsWith("Duplicate")
              ? Message.of(
                  "The key {0} appears twice. Keep one.",
                  Text.excerpt(parser.streamReadContext().currentName(), 60))
              : slipIn(text.lines().skip(line - 1L).findFirst().orElse("").strip()));
    }
  }

  private static Message slipIn(String line) {
    if (line.startsWith("```")) {
      return FileFaults.CODE_FENCE;
    }
    return line.startsWith("//") || line.startsWith("/*") || line.startsWith("#")
        ? Message.of("JSON has no comments. Remove it.")
        : Message.of("Its JSON is not valid. Check the quotes, commas and brackets.");
  }

  /** Like {@link #read}, for a text that must be an object. */
  public static Map<String, @Nullable Object> readObject(String text) {
    if (read(text) instanceof Map<?, ?> object) {
      return members(object);
    }
    throw new MalformedText(Message.of("It must be one JSON object."));
  }

  /** A copy of an object's members, which may be changed. */
  public static Map<String, @Nullable Object> members(Map<?, ?> object) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    object.forEach((key, value) -> copy.put(String.valueOf(key), value));
    return copy;
  }

  /** One line without spaces, which any Unicode encoding can hold. */
  public static String compact(Map<String, ?> object) {
    return escapeUnsafe(Json.write(new Tree().keep(object), Language.ENGLISH));
  }

  /** One line, which YAML reads too, as does TOML for strings and lists. */
  public static String inline(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(member -> inline(member.getKey()) + ": " + inline(member.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof List<?> items) {
      return items.stream().map(PlainJson::inline).collect(Collectors.joining(", ", "[", "]"));
    } else if (value instanceof String text) {
      StringBuilder quoted = new StringBuilder("\"");
      JsonStringEncoder.getInstance().quoteAsString(text, quoted);
      return escapeUnsafe(quoted.append('"').toString());
    }
    return String.valueOf(value);
  }

  /** One member a line; {@code newline} is a line ending and the present indentation. */
  public static String indented(@Nullable Object value, String newline, String step) {
    String inner = newline + step;
    if (value instanceof Map<?, ?> map && !map.isEmpty()) {
      return map.entrySet().stream()
          .map(member -> inline(member.getKey()) + ": " + indented(member.getValue(), inner, step))
          .collect(Collectors.joining("," + inner, "{" + inner, newline + "}"));
    } else if (value instanceof List<?> items && items.stream().anyMatch(Map.class::isInstance)) {
      return items.stream()
          .map(item -> indented(item, inner, step))
          .collect(Collectors.joining("," + inner, "[" + inner, newline + "]"));
    }
    return inline(value);
  }

  private static String escapeUnsafe(String json) {
    StringBuilder safe = new StringBuilder(json.length());
    for (int at = 0; at < json.length(); at = json.offsetByCodePoints(at, 1)) {
      int c = json.codePointAt(at);
      if (Character.isBmpCodePoint(c)
          && (Character.isSurrogate((char) c) || Text.isControl((char) c))) {
        safe.append("\\u").append(HexFormat.of().toHexDigits((char) c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** Text pasted from a web page, or typed in Chinese, has other spaces between its values. */
  private static char[] plainSpaces(String text) {
    char[] chars = text.toCharArray();
    boolean quoted = false;
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] == '"') {
        quoted = !quoted;
      } else if (chars[i] == '\\') {
        i++;
      } else if (!quoted && Character.isSpaceChar(chars[i])) {
        chars[i] = ' ';
      }
    }
    return chars;
  }
}
