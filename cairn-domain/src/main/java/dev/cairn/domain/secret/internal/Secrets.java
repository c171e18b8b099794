package dev.cairn.domain.secret.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Replaces credentials with a mark. Hashes, UUIDs, paths and prose stay as they are, unless they
 * are assigned to a name such as {@code token}. The time taken is linear in the text's length.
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
      for (Shape shape : Shape.KNOWN) {
        after = noting(kinds, shape.kind(), after, shape.redact(after));
      }
      after = noting(kinds, "assigned-secret", after, Assignments.redact(after));
    } while (!after.equals(before));
    return new Redaction(after, List.copyOf(kinds));
  }

  private static String noting(Set<String> kinds, String kind, String before, String after) {
    if (!after.equals(before)) {
      kinds.add(kind);
    }
    return after;
  }
}
