package dev.cairn.hosts.edit;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/** Spells plain values as JSON, which YAML reads too, as does TOML for strings and lists. */
final class Literals {

  private Literals() {}

  static String inline(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(member -> inline(member.getKey()) + ": " + inline(member.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    } else if (value instanceof List<?> items) {
      return items.stream().map(Literals::inline).collect(Collectors.joining(", ", "[", "]"));
    } else if (value instanceof String text) {
      StringBuilder quoted = new StringBuilder("\"");
      JsonStringEncoder.getInstance().quoteAsString(text, quoted);
      return quoted.append('"').toString();
    }
    return String.valueOf(value);
  }

  /** One member a line; {@code newline} is a line ending and the present indentation. */
  static String indented(@Nullable Object value, String newline, String step) {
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
}
