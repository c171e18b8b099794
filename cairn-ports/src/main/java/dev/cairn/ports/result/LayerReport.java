package dev.cairn.ports.result;

import dev.cairn.domain.check.MemoryChange;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * Some of a project's layers, the one that wins first.
 *
 * @param changes what the command changed in the memory that binds
 */
public record LayerReport(List<Row> layers, List<MemoryChange> changes, List<Message> warnings)
    implements JsonForm {
  /**
   * One layer.
   *
   * @param commit empty for the user's layer
   * @param entries how many of its entries bind here
   * @param overridden the ids of those that do not
   */
  public record Row(
      String name,
      String source,
      String commit,
      boolean fetched,
      int entries,
      List<String> overridden)
      implements JsonForm {
    @Override
    public Tree json() {
      return new Tree()
          .put("name", name)
          .put("source", source)
          .putIfAny("commit", commit)
          .put("fetched", fetched)
          .put("entries", entries)
          .put("overridden", overridden);
    }
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("layers", layers)
        .put("memory_changes", changes)
        .putIfAny("warnings", warnings);
  }
}
