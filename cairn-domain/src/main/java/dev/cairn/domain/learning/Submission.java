package dev.cairn.domain.learning;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.util.List;

/**
 * A model's answer to a {@link Reading}.
 *
 * @param read the ids of the passages that need not be offered again
 */
public record Submission(List<String> read, List<Item> entries) {

  /** One of the entries. Each is accepted or refused on its own. */
  public sealed interface Item {}

  /** The kinds of entry that can be learned. */
  public enum Type implements Spelled {
    REJECTION,
    DECISION,
    DEBT,
    GOTCHA
  }

  /**
   * What a passage is said to teach. Text that was not given is empty.
   *
   * @param passage its id; or that of an entry, for which only the keywords count
   * @param quote the words of the passage that bear it out
   * @param instead what to do
   */
  public record Claim(
      String passage,
      String quote,
      Type type,
      String what,
      String reason,
      String instead,
      List<String> keywords,
      List<String> files,
      List<String> forbid)
      implements Item {

    public Claim {
      requireNonNull(passage, "passage");
      requireNonNull(quote, "quote");
      requireNonNull(type, "type");
      requireNonNull(what, "what");
      requireNonNull(reason, "reason");
      requireNonNull(instead, "instead");
      keywords = List.copyOf(requireNonNull(keywords, "keywords"));
      files = List.copyOf(requireNonNull(files, "files"));
      forbid = List.copyOf(requireNonNull(forbid, "forbid"));
    }
  }

  /** An entry that does not have the form of a claim. */
  public record Malformed(Message why) implements Item {
    public Malformed {
      requireNonNull(why, "why");
    }
  }

  public Submission {
    read = List.copyOf(requireNonNull(read, "read"));
    entries = List.copyOf(requireNonNull(entries, "entries"));
  }
}
