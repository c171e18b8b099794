package dev.cairn.ports.result;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;

/** Entries of every status, oldest first. */
public record EntryList(List<Entry> entries, List<Message> warnings) implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("entries", entries.stream().map(EntryList::row).toList())
        .putIfAny("warnings", warnings);
  }

  static Tree row(Entry entry) {
    return new Tree()
        .put("id", entry.id())
        .put("type", entry.type())
        .put("domain", entry.domain())
        .put("subject", entry.subject())
        .put("status", entry.status())
        .put("origin", entry.origin())
        .putIfAny("layer", Ids.layerOf(entry.id()))
        .putIfAny("reason", entry.reason());
  }
}
