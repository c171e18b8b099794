package dev.cairn.domain.aging;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An entry that deserves a second thought, and why. */
public record Flag(Entry entry, Message why) implements JsonForm {

  /** The entries that have a reason in {@code reasons}, by id. */
  public static List<Flag> among(List<Entry> entries, Map<String, Message> reasons) {
    return entries.stream()
        .flatMap(
            entry -> Stream.ofNullable(reasons.get(entry.id())).map(why -> new Flag(entry, why)))
        .toList();
  }

  @Override
  public Tree json() {
    return new Tree().put("id", entry.id()).put("subject", entry.subject()).put("reason", why);
  }
}
