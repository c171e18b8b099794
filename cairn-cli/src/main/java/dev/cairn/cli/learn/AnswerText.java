package dev.cairn.cli.learn;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.learning.SubmissionFormat;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.files.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the submission in what a model wrote. */
final class AnswerText {
  private static final int MOST_FALSE_STARTS = 200;
  private static final int QUOTED = 80;

  private AnswerText() {}

  /**
   * Prose, code fences and a program's own JSON around it are passed over. Of several, the last
   * counts: those before it are drafts.
   *
   * @throws CairnException if there is none
   */
  static Submission read(String text) {
    List<Map<?, ?>> found = new ArrayList<>();
    search(text, found);
    if (found.isEmpty()) {
      String end = DisplayText.oneLine(text.substring(Math.max(0, text.length() - QUOTED)));
      throw CairnException.refused(
          end.isEmpty()
              ? Message.of("The answer is empty.")
              : Message.of(
                  "The answer holds no whole JSON object with \"read\" or \"entries\". It ends: {0}",
                  end));
    }
    return SubmissionFormat.read(found.get(found.size() - 1));
  }

  private static void search(String text, List<Map<?, ?>> found) {
    char[] chars = text.toCharArray();
    int falseStarts = 0;
    int at = text.indexOf('{');
    while (at >= 0 && falseStarts < MOST_FALSE_STARTS) {
      Optional<JsonValue> object = JsonValue.at(chars, at);
      object.ifPresent(value -> search(value, found));
      falseStarts += object.isPresent() ? 0 : 1;
      at = text.indexOf('{', at + object.map(JsonValue::end).orElse(1));
    }
  }

  private static void search(JsonValue value, List<Map<?, ?>> found) {
    if (value.any("read", "entries").isPresent() && value.plain() instanceof Map<?, ?> tree) {
      found.add(tree);
    } else {
      search(value.scalar(), found);
      value.children().forEach(child -> search(child, found));
    }
  }
}
