package dev.cairn.domain.adr;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.List;

/**
 * What an import made of one record.
 *
 * @param id the id of its entry, or of its staged item
 * @param notes what a person should know about it, such as why it waits for review
 */
public record Imported(
    String file, String id, String subject, State state, Change change, List<Message> notes)
    implements JsonForm {

  /** Where the record stands in memory. */
  public enum State implements Spelled {
    DECISION,
    REJECTION,
    STAGED,
    RETIRED
  }

  /** What this import did. */
  public enum Change implements Spelled {
    ADDED,
    UPDATED,
    UNCHANGED
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("file", file)
        .put("id", id)
        .put("subject", subject)
        .put("state", state)
        .put("change", change)
        .putIfAny("notes", notes);
  }
}
