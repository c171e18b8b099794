package dev.cairn.hosts.hook;

import dev.cairn.domain.CairnException;
import dev.cairn.files.JsonValue;
import java.util.List;
import java.util.Locale;

/**
 * What a shell tool gave back. Hosts report an exit code as a member, in the text, or not at all.
 */
record ToolOutcome(String text, Status status) {
  private static final List<String> CODE_LABELS = List.of("exit code", "exited with code");

  enum Status {
    SUCCEEDED,
    FAILED,
    UNKNOWN
  }

  static ToolOutcome of(JsonValue given) {
    JsonValue result = decoded(given);
    StringBuilder text = new StringBuilder();
    collect(result, text);
    String code = result.any("exitCode", "exit_code", "exit").scalar();
    code = code.isEmpty() ? codeIn(text.toString().toLowerCase(Locale.ROOT)) : code;
    if (result.any("error").isPresent() || !List.of("", "0").contains(code)) {
      return new ToolOutcome(text.toString(), Status.FAILED);
    }
    return new ToolOutcome(text.toString(), code.isEmpty() ? Status.UNKNOWN : Status.SUCCEEDED);
  }

  /** Cursor sends its result as JSON in a string. */
  private static JsonValue decoded(JsonValue result) {
    try {
      return result.scalar().startsWith("{")
          ? JsonValue.parse(result.scalar()).orElse(result)
          : result;
    } catch (CairnException onlyText) {
      return result;
    }
  }

  private static void collect(JsonValue value, StringBuilder text) {
    text.append(value.scalar()).append('\n');
    for (JsonValue child : value.children()) {
      collect(child, text);
    }
  }

  private static String codeIn(String text) {
    for (String label : CODE_LABELS) {
      int start = text.lastIndexOf(label) + label.length();
      if (start >= label.length()) {
        start += text.startsWith(": ", start) ? 2 : 1;
        int end = start;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
          end++;
        }
        return end > start ? text.substring(start, end) : "";
      }
    }
    return "";
  }
}
