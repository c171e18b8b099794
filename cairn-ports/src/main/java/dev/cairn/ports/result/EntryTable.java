package dev.cairn.ports.result;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * The entries that passed a filter, oldest first. Its JSON extends that of {@link EntryList}.
 *
 * @param total how many entries there are in all
 */
public record EntryTable(List<Row> rows, int total, List<Message> warnings) implements JsonForm {

  /** One entry, with a part of its id that stands for it now. */
  public record Row(Entry entry, String shortId, Optional<Message> stale) implements JsonForm {
    @Override
    public Tree json() {
      return EntryList.row(entry).putIfAny("stale", stale);
    }
  }

  public EntryTable onlyStale() {
    return new EntryTable(
        rows.stream().filter(row -> row.stale().isPresent()).toList(), total, warnings);
  }

  @Override
  public Tree json() {
    return new Tree().put("entries", rows).putIfAny("warnings", warnings);
  }
}
