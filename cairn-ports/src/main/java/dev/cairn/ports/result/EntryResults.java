package dev.cairn.ports.result;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** The entries that one call changed, in the order of their ids there. */
public record EntryResults(List<EntryResult> entries) implements JsonForm {
  @Override
  public Tree json() {
    return new Tree().put("entries", entries);
  }
}
