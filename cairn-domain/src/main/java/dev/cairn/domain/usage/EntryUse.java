package dev.cairn.domain.usage;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.time.Instant;

/**
 * The use of one entry.
 *
 * @param subject empty if the entry is gone
 * @param overridden how often a change went ahead against it: once a day at most, and never twice
 *     in a row for the same session or the same files
 * @param last when it was last brought up
 */
public record EntryUse(String id, String subject, Counts counts, long overridden, Instant last)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("id", id)
        .putIfAny("subject", subject)
        .keep(counts.json().toMap())
        .put("overridden", overridden)
        .put("last", last);
  }
}
