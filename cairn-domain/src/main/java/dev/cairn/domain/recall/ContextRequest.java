package dev.cairn.domain.recall;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/**
 * What an agent is about to do.
 *
 * @param task in any words, or empty
 * @param files paths relative to the project's root
 * @param budget the most tokens that the reply's JSON may have
 */
public record ContextRequest(String task, List<String> files, int budget) {
  public static final int DEFAULT_BUDGET = 800;

  public ContextRequest {
    requireNonNull(task, "task");
    files = List.copyOf(Lists.filter(requireNonNull(files, "files"), file -> !file.isBlank()));
  }

  public ContextRequest(String task, List<String> files) {
    this(task, files, DEFAULT_BUDGET);
  }

  public static ContextRequest of(String task) {
    return new ContextRequest(task, List.of());
  }

  /** Whether it asks about the project as a whole. */
  public boolean isGeneral() {
    return task.isBlank() && files.isEmpty();
  }
}
