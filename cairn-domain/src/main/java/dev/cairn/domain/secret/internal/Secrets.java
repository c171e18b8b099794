package dev.cairn.domain.secret.internal;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces credentials with a mark. Hashes, UUIDs, paths and prose stay as they are, unless they
 * are labelled with a name such as {@code token}. The time taken is linear in the text's length.
 */
public final class Secrets {
  /** What stands in the place of a secret. */
  public static final String MARK = "[REDACTED]";

  /**
   * Text that is safe to store.
   *
   * @param kinds what was removed, such as {@code aws-key} or {@code jwt}, each named once
   */
  public record Redaction(String text, List<String> kinds) {
    public Redaction {
      kinds = List.copyOf(kinds);
    }
  }

  private Secrets() {}

  /** Redacting the result again changes nothing, and finds nothing. */
  public static Redaction redact(String text) {
    Set<String> kinds = new LinkedHashSet<>();
    String before;
    String after = text;
    do {
      before = after;
      for (Shape shape : ShapeHints.in(before)) {
        after = noting(kinds, shape.kind(), after, shape.redact(after));
      }
      after = noting(kinds, "assigned-secret", after, LabelledSecrets.redact(after));
      after = noting(kinds, "assigned-secret", after, SecretColumns.redact(after));
    } while (!after.equals(before));
    return new Redaction(after, List.copyOf(kinds));
  }

  /** The text without its secrets, where nobody has to be told of them. */
  public static String without(String text) {
    return redact(text).text();
  }

  public static Message without(Message message) {
    return new Message(message.template(), Lists.map(message.arguments(), Secrets::withoutInValue));
  }

  /** The plain values of a stored record, at any depth. */
  public static Map<String, ?> without(Map<?, ?> tree) {
    Map<String, @Nullable Object> safe = new LinkedHashMap<>();
    tree.forEach(
        (key, value) ->
            safe.put(String.valueOf(key), value == null ? null : withoutInValue(value)));
    return safe;
  }

  private static Object withoutInValue(Object value) {
    if (value instanceof String text) {
      return without(text);
    } else if (value instanceof Message message) {
      return without(message);
    } else if (value instanceof Map<?, ?> tree) {
      return without(tree);
    }
    return value instanceof List<?> items ? Lists.map(items, Secrets::withoutInValue) : value;
  }

  private static String noting(Set<String> kinds, String kind, String before, String after) {
    if (!after.equals(before)) {
      kinds.add(kind);
    }
    return after;
  }
}
