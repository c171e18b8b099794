package dev.cairn.store.yaml;

import dev.cairn.domain.text.internal.Text;
import java.io.StringWriter;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;
import tools.jackson.dataformat.yaml.util.StringQuotingChecker;

/** Writes a tree as block YAML in which every parser, of YAML 1.1 or 1.2, sees the same types. */
final class YamlWriter {
  private static final YAMLFactory PLAIN = factory(true);
  private static final YAMLFactory QUOTED = factory(false);

  private YamlWriter() {}

  static String write(Map<String, ?> tree) {
    StringWriter text = new StringWriter();
    YAMLFactory factory = hasAwkwardLines(tree) ? QUOTED : PLAIN;
    try (JsonGenerator out = factory.createGenerator(ObjectWriteContext.empty(), text)) {
      write(out, tree);
    }
    return escapeInvisible(text.toString());
  }

  /** The generator leaves some as they are, such as direction marks, but always in quotes. */
  private static String escapeInvisible(String yaml) {
    StringBuilder escaped = new StringBuilder(yaml.length());
    for (int c : yaml.codePoints().toArray()) {
      if (c != '\n' && isInvisible(c)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits((char) c));
      } else {
        escaped.appendCodePoint(c);
      }
    }
    return escaped.toString();
  }

  private static YAMLFactory factory(boolean plain) {
    return YAMLFactory.builder()
        .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
        .enable(YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR, YAMLWriteFeature.ALLOW_LONG_KEYS)
        .configure(YAMLWriteFeature.MINIMIZE_QUOTES, plain)
        .stringQuotingChecker(new Quoting())
        .build();
  }

  private static void write(JsonGenerator out, @Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      map.forEach((key, member) -> write(out.writeName(String.valueOf(key)), member));
      out.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      out.writeStartArray();
      items.forEach(item -> write(out, item));
      out.writeEndArray();
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Number) {
      out.writeNumber(value.toString());
    } else if (value == null) {
      out.writeNull();
    } else {
      out.writeString(wellFormed(value.toString()));
    }
  }

  /**
   * Whether some text of several lines is unfit for a literal block: parsers, editors and Git all
   * treat the blanks at its edges differently. The generator's style is fixed for a whole file.
   */
  private static boolean hasAwkwardLines(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return hasAwkwardLines(map.values());
    } else if (value instanceof Collection<?> items) {
      return items.stream().anyMatch(YamlWriter::hasAwkwardLines);
    }
    return value instanceof String text
        && text.contains("\n")
        && (Character.isWhitespace(text.charAt(0))
            || text.endsWith("\n\n")
            || !text.lines().allMatch(line -> line.equals(line.stripTrailing()))
            || text.codePoints().anyMatch(c -> c != '\n' && isInvisible(c)));
  }

  /** The generator would join half a surrogate pair with whatever follows it. */
  private static String wellFormed(String text) {
    StringBuilder whole = new StringBuilder(text.length());
    text.codePoints()
        .map(c -> Character.getType(c) == Character.SURROGATE ? 0xFFFD : c)
        .forEach(whole::appendCodePoint);
    return whole.toString();
  }

  private static boolean isInvisible(int c) {
    return Character.isBmpCodePoint(c) && (Text.isControl((char) c) || c == 0xFEFF);
  }

  /** Leaves bare only text that starts with a letter and can mean nothing else. */
  private static final class Quoting extends StringQuotingChecker {
    private static final Set<String> KEYWORDS =
        Set.of("true", "false", "yes", "no", "on", "off", "y", "n", "null");

    @Override
    public boolean needToQuoteName(String name) {
      return needToQuoteValue(name);
    }

    @Override
    public boolean needToQuoteValue(String text) {
      return text.isEmpty()
          || !Character.isLetter(text.charAt(0))
          || KEYWORDS.contains(text.toLowerCase(Locale.ROOT))
          || text.contains(": ")
          || text.contains(" #")
          || text.endsWith(":")
          || text.endsWith(" ")
          || text.codePoints().anyMatch(YamlWriter::isInvisible);
    }
  }
}
