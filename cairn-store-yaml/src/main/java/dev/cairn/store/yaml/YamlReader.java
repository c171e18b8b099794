package dev.cairn.store.yaml;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/**
 * Reads one YAML mapping as a tree of plain values. Tags and aliases are refused, so a file can
 * neither name a class nor grow as it is read.
 */
final class YamlReader {
  private static final int DEEPEST = 32;

  /** A megabyte of {@code {},} would otherwise take some fifty in the heap. */
  private static final int MOST_VALUES = 20_000;

  private static final int LONGEST_NUMBER = 40;
  private static final int USUAL_LENGTH = 4096;
  private static final YAMLFactory USUAL = factory(USUAL_LENGTH);

  private final YAMLParser parser;
  private final @Nullable YamlPlaces places;
  private int values;

  private YamlReader(YAMLParser parser, @Nullable YamlPlaces places) {
    this.parser = parser;
    this.places = places;
  }

  /**
   * Reads {@code text}, whose lines end in line feeds.
   *
   * @throws MalformedText if it is anything but one plain mapping
   */
  static Map<String, ?> read(String text) {
    return read(text, null);
  }

  /** Of a text that {@link #read} takes. */
  static YamlPlaces places(String text) {
    YamlPlaces places = new YamlPlaces();
    read(text, places);
    return places;
  }

  private static Map<String, ?> read(String text, @Nullable YamlPlaces places) {
    SyntaxErrors.refuseConflictMarkers(text);
    YAMLFactory factory = text.length() < USUAL_LENGTH ? USUAL : factory(text.length() + 1);
    try (YAMLParser parser = (YAMLParser) factory.createParser(ObjectReadContext.empty(), text)) {
      return new YamlReader(parser, places).document(text);
    } catch (JacksonException e) {
      throw SyntaxErrors.explain(text, e);
    }
  }

  /** The buffer holds the whole text: refilling it takes quadratic time on a long value. */
  static LoadSettings settings(int bufferSize) {
    return LoadSettings.builder().setSchema(new CoreSchema()).setBufferSize(bufferSize).build();
  }

  private static YAMLFactory factory(int bufferSize) {
    return YAMLFactory.builder()
        .loadSettings(settings(bufferSize))
        .disable(YAMLReadFeature.PARSE_OCTAL_NUMBERS)
        .disable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
        .build();
  }

  private Map<String, ?> document(String text) {
    JsonToken first = parser.nextToken();
    if (first == null || first == JsonToken.VALUE_NULL) {
      throw new MalformedText(0, FileFaults.EMPTY);
    } else if (first != JsonToken.START_OBJECT) {
      throw SyntaxErrors.at(text, line(), Message.of("It must consist of \"key: value\" lines."));
    }
    refuseTagOrAlias();
    Map<String, ?> tree = mapping("", 1);
    for (JsonToken next = parser.nextToken(); next != null; next = parser.nextToken()) {
      if (next != JsonToken.VALUE_NULL) {
        throw here(Message.of("A second record starts here. Give each a file of its own."));
      }
    }
    return tree;
  }

  private Map<String, ?> mapping(String path, int depth) {
    Map<String, @Nullable Object> mapping = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      String key = parser.currentName();
      if (mapping.containsKey(key)) {
        throw here(Message.of("The key {0} appears twice. Keep one.", Text.excerpt(key, 60)));
      } else if (parser.isCurrentAlias()) {
        refuseTagOrAlias();
      }
      int line = places == null ? 0 : line();
      parser.nextToken();
      mapping.put(key, value(noted(path, "." + key, line), depth));
    }
    return Collections.unmodifiableMap(mapping);
  }

  private List<?> sequence(String path, int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(noted(path, "[" + items.size() + "]", places == null ? 0 : line()), depth));
    }
    return Collections.unmodifiableList(items);
  }

  private @Nullable Object value(String path, int depth) {
    refuseTagOrAlias();
    if (depth > DEEPEST) {
      throw here(Message.of("It is nested more than {0} levels deep.", DEEPEST));
    } else if (++values > MOST_VALUES) {
      throw here(Message.of("It has more than {0} values. Shorten it.", MOST_VALUES));
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> mapping(path, depth + 1);
      case START_ARRAY -> sequence(path, depth + 1);
      case VALUE_NULL -> null;
      case VALUE_STRING -> parser.getString();
      default -> typed(parser.getString());
    };
  }

  /** A number or a boolean only if writing it gives this text again: {@code 007} stays text. */
  private static Object typed(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    } else if (text.length() > LONGEST_NUMBER) {
      return text;
    }
    try {
      BigDecimal exact = new BigDecimal(text);
      for (Number number :
          List.<Number>of(exact.intValue(), exact.longValue(), exact.doubleValue(), exact)) {
        if (number.toString().equals(text)) {
          return number;
        }
      }
      return text;
    } catch (NumberFormatException e) {
      return text;
    }
  }

  private void refuseTagOrAlias() {
    String tag = parser.getRawTag();
    if (parser.isCurrentAlias()) {
      throw here(
          Message.of(
              "Aliases are not read. Write the value out, or quote text that starts with *."));
    } else if (tag != null && !tag.equals("tag:yaml.org,2002:str")) {
      throw here(
          Message.of("Tags are not read. Remove the tag, or quote text that starts with !."));
    }
  }

  /** Paths are built only while a line is being looked for. */
  private String noted(String path, String step, int line) {
    if (places == null) {
      return path;
    }
    places.add(
        path + step, line, parser.hasToken(JsonToken.VALUE_STRING) ? parser.getString() : "");
    return path + step;
  }

  private MalformedText here(Message explanation) {
    return new MalformedText(line(), explanation);
  }

  private int line() {
    return Math.max(0, parser.currentTokenLocation().getLineNr());
  }
}
