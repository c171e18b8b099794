package dev.cairn.files;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * A value in JSON that may have comments and trailing commas, and its place in the text.
 *
 * @param name its key, or empty outside an object
 * @param memberStart where its key starts, or the value itself if it has none
 * @param scalar the content of a string, or the spelling of another scalar
 */
public record JsonValue(
    String name,
    int memberStart,
    int start,
    int end,
    JsonToken token,
    String scalar,
    List<JsonValue> children) {
  private static final JsonValue ABSENT = absent("");
  private static final JsonFactory LENIENT =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  /** Stands for a member that is not there. */
  public static JsonValue absent(String name) {
    return new JsonValue(name, 0, 0, 0, JsonToken.VALUE_NULL, "", List.of());
  }

  /** Empty if the text has nothing but comments and space. */
  public static Optional<JsonValue> parse(String text) {
    try (JsonParser parser =
        LENIENT.createParser(ObjectReadContext.empty(), text.toCharArray(), 0, text.length())) {
      return whole(parser);
    } catch (JacksonException e) {
      throw invalid(e);
    }
  }

  /**
   * The one value that a parser of any syntax holds, if it holds one.
   *
   * @throws JacksonException if it holds anything else
   */
  public static Optional<JsonValue> whole(JsonParser parser) {
    if (parser.nextToken() == null) {
      return Optional.empty();
    }
    JsonValue root = current(parser);
    if (parser.nextToken() != null) {
      throw new StreamReadException(parser, "More than one value");
    }
    return Optional.of(root);
  }

  /** The value that starts at the token at hand. */
  public static JsonValue current(JsonParser parser) {
    return read(parser, "", tokenStart(parser));
  }

  /** The first value of a stream, without waiting for its end. Its places mean nothing. */
  public static JsonValue first(InputStream in) {
    try (JsonParser parser = LENIENT.createParser(ObjectReadContext.empty(), in)) {
      return parser.nextToken() == null ? ABSENT : current(parser);
    } catch (JacksonException e) {
      throw invalid(e);
    }
  }

  /** The value that starts at {@code offset}, whatever follows it. Its places count from there. */
  public static Optional<JsonValue> at(char[] text, int offset) {
    try (JsonParser parser =
        LENIENT.createParser(ObjectReadContext.empty(), text, offset, text.length - offset)) {
      return parser.nextToken() == null ? Optional.empty() : Optional.of(current(parser));
    } catch (JacksonException notJson) {
      return Optional.empty();
    }
  }

  /** Of two members with one name the last counts, as it does for the programs that read them. */
  public Optional<JsonValue> get(String key) {
    for (int i = children.size() - 1; i >= 0; i--) {
      if (children.get(i).name.equals(key)) {
        return Optional.of(children.get(i));
      }
    }
    return Optional.empty();
  }

  /** The member with the first of these names that there is; else a value with nothing in it. */
  public JsonValue any(String... keys) {
    for (String key : keys) {
      JsonValue member = get(key).orElse(ABSENT);
      if (member.isPresent()) {
        return member;
      }
    }
    return ABSENT;
  }

  public boolean isPresent() {
    return token != JsonToken.VALUE_NULL;
  }

  /** A scalar as a list of one, or the scalars of an array. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    for (JsonValue word : token.isScalarValue() && isPresent() ? List.of(this) : children) {
      words.add(word.scalar);
    }
    return words;
  }

  /** The value as plain maps, lists and scalars. */
  public @Nullable Object plain() {
    return switch (token) {
      case START_OBJECT -> {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (JsonValue member : children) {
          members.put(member.name, member.plain());
        }
        yield members;
      }
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        for (JsonValue item : children) {
          items.add(item.plain());
        }
        yield items;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
      case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
      case VALUE_NULL -> null;
      default -> scalar;
    };
  }

  /** The narrowest number that is spelled the same, so that a rewrite does not respell 1.10. */
  private Object number() {
    try {
      long whole = Long.parseLong(scalar);
      return whole == (int) whole ? (Number) (int) whole : (Number) whole;
    } catch (NumberFormatException notWhole) {
      Double near = Double.valueOf(scalar);
      try {
        return near.toString().equals(scalar) ? near : new BigDecimal(scalar);
      } catch (NumberFormatException outOfRange) {
        return scalar;
      }
    }
  }

  private static JsonValue read(JsonParser parser, String name, int memberStart) {
    JsonToken token = parser.currentToken();
    int start = tokenStart(parser);
    if (token.isScalarValue()) {
      String scalar = parser.getString();
      int end =
          token == JsonToken.VALUE_STRING
              ? (int) parser.currentLocation().getCharOffset()
              : start + scalar.length();
      return new JsonValue(name, memberStart, start, end, token, scalar, List.of());
    }
    List<JsonValue> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      int childStart = tokenStart(parser);
      String key = "";
      if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
        key = parser.currentName();
        parser.nextToken();
      }
      children.add(read(parser, key, childStart));
    }
    return new JsonValue(name, memberStart, start, tokenStart(parser) + 1, token, "", children);
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private static CairnException invalid(JacksonException e) {
    int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
    return new CairnException(
        CairnException.Code.DAMAGED,
        Message.of("It is not valid {0} near line {1}. Fix it and try again.", "JSON", line));
  }
}
