package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.Conflict;
import java.util.List;

/** All that waits for a person: staged items, oldest first, and entries in conflict. */
public record ReviewQueue(List<ReviewItem> staged, List<Conflict> conflicts, List<Message> warnings)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("staged", staged)
        .put("conflicts", conflicts)
        .putIfAny("warnings", warnings);
  }
}
