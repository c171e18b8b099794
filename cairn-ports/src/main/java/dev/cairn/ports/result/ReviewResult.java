package dev.cairn.ports.result;

import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/** What became of each item that a person ruled on. */
public record ReviewResult(List<Ruling> rulings, List<Message> warnings) implements JsonForm {

  /**
   * One item's outcome.
   *
   * @param entryId the entry that was written or changed, or empty
   * @param rules the rules that are now armed
   * @param enforcement empty unless an entry was confirmed
   */
  public record Ruling(
      String id,
      Message outcome,
      String entryId,
      List<String> rules,
      Optional<Enforcement> enforcement)
      implements JsonForm {
    public Ruling(String id, Message outcome, String entryId, List<String> rules) {
      this(id, outcome, entryId, rules, Optional.empty());
    }

    @Override
    public Tree json() {
      return new Tree()
          .put("id", id)
          .put("outcome", outcome)
          .putIfAny("entry", entryId)
          .putIfAny("rules", rules)
          .putIfAny("implied_rules", enforcement.map(Enforcement::impliedRules).orElse(List.of()));
    }
  }

  @Override
  public Tree json() {
    return new Tree().put("reviewed", rulings).putIfAny("warnings", warnings);
  }
}
