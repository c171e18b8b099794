package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What a task has in common with one part of an entry.
 *
 * @param shared words as the task has them, or its files
 */
public record Overlap(Part part, List<String> shared) implements JsonForm {
  /** The parts of an entry that a task can meet. */
  public enum Part implements Spelled {
    SUBJECT,
    REJECTED,
    KEYWORDS,
    REASON,
    QUOTE,
    FILES
  }

  @Override
  public Tree json() {
    return new Tree().put("part", part).put("shared", shared);
  }
}
