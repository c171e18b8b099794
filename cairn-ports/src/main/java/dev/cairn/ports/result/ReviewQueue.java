package dev.cairn.ports.result;

import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.Conflict;
import java.util.List;

/** All that waits for a person: staged items, oldest first, and entries in conflict. */
public record ReviewQueue(List<ReviewItem> staged, List<Conflict> conflicts, List<Message> warnings)
    implements JsonForm {

  public ReviewQueue passing(EntryFilter filter) {
    return new ReviewQueue(
        staged.stream().filter(item -> filter.passes(item.staged().draft())).toList(),
        conflicts.stream().filter(conflict -> filter.passes(conflict.entry())).toList(),
        warnings);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("staged", staged)
        .put("conflicts", conflicts)
        .putIfAny("warnings", warnings);
  }
}
