package dev.cairn.domain.recall;

import java.util.ArrayList;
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
    List<String> named = new ArrayList<>(files.size());
    for (String file : files) {
      if (!file.isBlank()) {
        named.add(file);
      }
    }
    files = List.copyOf(named);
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
