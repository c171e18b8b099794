package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** What became of each item that a person ruled on. */
public record ReviewResult(List<Ruling> rulings, List<Message> warnings) implements JsonForm {

  /**
   * One item's outcome.
   *
   * @param entryId the entry that was written or changed, or empty
   * @param rules the rules that are now armed
   */
  public record Ruling(String id, Message outcome, String entryId, List<String> rules)
      implements JsonForm {

    @Override
    public Tree json() {
      return new Tree()
          .put("id", id)
          .put("outcome", outcome)
          .putIfAny("entry", entryId)
          .putIfAny("rules", rules);
    }
  }

  @Override
  public Tree json() {
    return new Tree().put("reviewed", rulings).putIfAny("warnings", warnings);
  }
}
