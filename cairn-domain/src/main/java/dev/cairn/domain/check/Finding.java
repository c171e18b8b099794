package dev.cairn.domain.check;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One place where a change goes against an entry.
 *
 * @param what what the change does there
 * @param reason why the entry is against it, or empty
 */
public record Finding(
    Kind kind, Severity severity, Entry entry, Location location, Message what, String reason)
    implements JsonForm {
  private static final int SHOWN_LENGTH = 200;
  private static final int SHORT_COMMIT = 10;

  /** What was found. */
  public enum Kind implements Spelled {
    DEPENDENCY,
    REVERT,
    TEXT,
    PATH,
    COMMAND
  }

  /** Only a broken rule of a confirmed entry blocks. */
  public enum Severity implements Spelled {
    BLOCKER,
    WARNING
  }

  public boolean blocks() {
    return severity == Severity.BLOCKER;
  }

  /** Where the project learned it. */
  public Message learned() {
    String day = entry.day();
    if (day.isEmpty()) {
      return Message.of("Its source gives no date.");
    }
    if (entry.source().kind().impliedOrigin() == Origin.GIT && !entry.commits().isEmpty()) {
      String commit = shown(entry.commits().get(0));
      return Message.of(
          "Learned from commit {0} of {1}.",
          commit.substring(0, Math.min(SHORT_COMMIT, commit.length())), day);
    }
    return switch (entry.origin()) {
      case GIT -> Message.of("Learned from Git on {0}.", day);
      case ADR -> Message.of("Learned from a decision record of {0}.", day);
      case REPORTED -> Message.of("Reported on {0}, and not confirmed.", day);
      case CONFIRMED -> Message.of("Recorded on {0}, and confirmed by a person.", day);
    };
  }

  /** An agent reads this too, so it names no command that removes a rule which a person set. */
  public Message wayOut() {
    return blocks()
        ? Message.of(
            "Only a person may lift this rule, so an agent must ask the user. See cairn memory show {0}",
            shown(entry.id()))
        : Message.of(
            "If it no longer holds, run cairn decide TEXT --supersedes {0} or cairn memory archive {0}",
            shown(entry.id()));
  }

  /** What is wrong, why, and who says so. */
  public Message grounds() {
    return reason.isEmpty()
        ? Message.of("{0} {1}", what, learned())
        : Message.of("{0} Reason: \"{1}\" {2}", what, shown(reason), learned());
  }

  /** All that there is to say, in one paragraph. */
  public Message explanation() {
    return Message.of("{0} {1}", grounds(), wayOut());
  }

  /** The finding as a compiler would print it, over several lines. */
  public List<Message> text() {
    String place = Text.oneLine(location.file()) + ":" + location.line();
    List<Message> lines = new ArrayList<>();
    lines.add(
        blocks()
            ? Message.of("{0}: blocker: {1}", place, what)
            : Message.of("{0}: warning: {1}", place, what));
    if (!reason.isEmpty()) {
      lines.add(Message.of("  Reason: {0}", shown(reason)));
    }
    lines.add(Message.of("  {0}", learned()));
    lines.add(Message.of("  {0}", wayOut()));
    return lines;
  }

  @Override
  public Tree json() {
    return new Tree()
        .put("kind", kind)
        .put("severity", severity)
        .put("subject", entry.subject())
        .put("reason", reason)
        .put("file", location.file())
        .put("line", location.line())
        .put("id", entry.id())
        .put("origin", entry.origin())
        .put("message", what)
        .put("learned", learned())
        .put("way_out", wayOut());
  }

  private static String shown(String text) {
    return Text.excerpt(text, SHOWN_LENGTH);
  }
}
