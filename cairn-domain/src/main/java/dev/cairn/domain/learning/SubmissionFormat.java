package dev.cairn.domain.learning;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Map;

/** A model's answer as a tree. Null stands for absent, and one value for a list of one. */
public final class SubmissionFormat {
  private SubmissionFormat() {}

  /**
   * An entry that is malformed does not spoil the others.
   *
   * @throws CairnException if {@code read} is no list of ids
   */
  public static Submission read(Map<?, ?> tree) {
    return new Submission(
        texts(tree, "read"), Lists.map(items(tree, "entries"), SubmissionFormat::item));
  }

  private static Submission.Item item(Object item) {
    if (!(item instanceof Map<?, ?> entry)) {
      return new Submission.Malformed(Message.of("{0} must be an object.", "entries[]"));
    }
    try {
      String type = text(entry, "type");
      return new Submission.Claim(
          text(entry, "passage"),
          text(entry, "quote"),
          type.isEmpty()
              ? Submission.Type.REJECTION
              : Spelled.parse(Submission.Type.values(), "type", type),
          text(entry, "what"),
          text(entry, "reason"),
          text(entry, "instead"),
          texts(entry, "keywords"),
          texts(entry, "files"),
          texts(entry, "forbid"));
    } catch (CairnException e) {
      return new Submission.Malformed(e.explanation());
    }
  }

  private static String text(Map<?, ?> tree, String key) {
    Object value = tree.get(key);
    return value == null ? "" : string(value, Message.of("{0} must be a string.", key));
  }

  private static List<String> texts(Map<?, ?> tree, String key) {
    Message refusal = Message.of("{0} must be a list of strings.", key);
    return Lists.map(items(tree, key), item -> string(item, refusal));
  }

  private static List<?> items(Map<?, ?> tree, String key) {
    Object value = tree.get(key);
    if (value instanceof List<?> items) {
      return Lists.map(items, item -> item == null ? "" : item);
    }
    return value == null ? List.of() : List.of(value);
  }

  private static String string(Object value, Message refusal) {
    if (value instanceof String text) {
      return text.strip();
    }
    throw CairnException.refused(refusal);
  }
}
