package dev.cairn.domain.learning;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;

/**
 * What became of a submission.
 *
 * @param remaining how many passages are still unread
 */
public record Learned(
    List<Written> written, List<Refused> refused, int remaining, List<Message> warnings)
    implements JsonForm {

  /**
   * Where the Trust Router put an entry.
   *
   * @param id of the entry, staged item or signal; empty if it was dropped
   */
  public record Written(String id, TrustLevel level, String subject) implements JsonForm {
    @Override
    public Tree json() {
      return new Tree().put("id", id.isEmpty() ? null : id).put("level", level);
    }
  }

  /** The entry at {@code index} of the submission, counted from 0, was not taken. */
  public record Refused(int index, Message why) implements JsonForm {
    @Override
    public Tree json() {
      return new Tree().put("index", index).put("why", why);
    }
  }

  public Learned {
    written = List.copyOf(written);
    refused = List.copyOf(refused);
    warnings = List.copyOf(warnings);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("written", written)
        .put("refused", refused)
        .put("remaining", remaining)
        .putIfAny("warnings", warnings);
  }
}
