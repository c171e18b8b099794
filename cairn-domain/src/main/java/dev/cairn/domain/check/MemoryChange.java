package dev.cairn.domain.check;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import java.util.List;

/**
 * What became of one entry between two states of the memory.
 *
 * @param reason why it was retired, or else the entry's own; empty if none was given
 * @param by who retired it; empty if that is not known
 * @param liftedRules the rules that blocked before, and no longer do as they did
 * @param armedRules the rules that now block where nothing did
 */
public record MemoryChange(
    String id,
    Kind change,
    String subject,
    String reason,
    String by,
    List<String> liftedRules,
    List<String> armedRules)
    implements JsonForm {
  /** The ways in which an entry changes. */
  public enum Kind implements Spelled {
    ADDED,
    CONFIRMED,
    CHANGED,
    RESTORED,
    ARCHIVED,
    SUPERSEDED,
    OVERRIDDEN,
    REMOVED
  }

  public MemoryChange {
    liftedRules = List.copyOf(liftedRules);
    armedRules = List.copyOf(armedRules);
  }

  /** Whether the entry no longer binds. */
  public boolean retires() {
    return change.compareTo(Kind.ARCHIVED) >= 0;
  }

  /** Whether it was retired, and somebody said why. */
  public boolean isExplained() {
    return retires() && !reason.isEmpty();
  }

  /** The change in a word. */
  public Message label() {
    return switch (change) {
      case ADDED -> Message.of("Added");
      case CONFIRMED -> Message.of("Confirmed");
      case CHANGED -> Message.of("Changed");
      case RESTORED -> Message.of("Restored");
      case ARCHIVED -> Message.of("Archived");
      case SUPERSEDED -> Message.of("Superseded");
      case OVERRIDDEN -> Message.of("Overridden");
      case REMOVED -> Message.of("Removed");
    };
  }

  /** The change on one line. */
  public Message line() {
    Message line =
        Message.of("{0}: {1} [{2}]", label(), Text.excerpt(subject, 100), Text.oneLine(id));
    return armedRules.isEmpty()
        ? line
        : Message.of(
            "{0}, which now blocks {1}", line, Text.excerpt(String.join(", ", armedRules), 200));
  }

  /** What a range must be told of the rules that it lifts. */
  public Message lifting() {
    return Message.of(
        "This change lifts the confirmed rule {0}. {1}. {2}",
        Text.excerpt(String.join(", ", liftedRules), 200), line(), verdict());
  }

  /** Whether the rules still hold for the range that lifts them. */
  Message verdict() {
    if (!isExplained()) {
      return Message.of(
          "No reason is given, so it still holds for this change. To retire it, a person runs `cairn memory archive ID --reason TEXT`.");
    }
    String why = Text.excerpt(reason, 300);
    return by.isEmpty()
        ? Message.of("Reason: \"{0}\"", why)
        : Message.of(
            "Reason, from {0}: \"{1}\"", Text.excerpt(by.replaceFirst(" <.*", ""), 60), why);
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("id", id)
        .put("change", change)
        .put("subject", subject)
        .putIfAny("reason", reason)
        .putIfAny("by", by)
        .putIfAny("lifted_rules", liftedRules)
        .putIfAny("armed_rules", armedRules);
  }
}
