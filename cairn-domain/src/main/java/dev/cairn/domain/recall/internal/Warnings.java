package dev.cairn.domain.recall.internal;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;

/** Fits a project's warnings into their share of a reply. */
final class Warnings {
  /** Lengths for a warning's cause, which gives way before the name of the file does. */
  private static final int[] CAUSE_LENGTHS = {160, 50, 1};

  private static final int LONGEST = 320;

  private Warnings() {}

  /** The least that a reply says of {@code count} warnings that it has no room for. */
  static List<Message> counted(int count) {
    return count == 0
        ? List.of()
        : List.of(
            Message.counted(
                count,
                "{0} more warning: run cairn doctor.",
                "{0} more warnings: run cairn doctor."));
  }

  /** As many as fit into {@code tokens}, shortened if need be, and then a count of the rest. */
  static List<Message> within(List<Message> warnings, int tokens, ReplyMeter meter) {
    List<Message> kept = new ArrayList<>();
    for (int causeLength : CAUSE_LENGTHS) {
      kept.clear();
      int left = tokens;
      for (Message warning : warnings) {
        Message shorter = shorten(warning, causeLength, meter.language());
        left -= meter.countItem(meter.language().say(shorter));
        if (left < 0) {
          break;
        }
        kept.add(shorter);
      }
      if (kept.size() == warnings.size()) {
        break;
      }
    }
    kept.addAll(counted(warnings.size() - kept.size()));
    return kept;
  }

  private static Message shorten(Message warning, int causeLength, Language language) {
    List<Object> arguments =
        Lists.map(
            warning.arguments(),
            argument ->
                argument instanceof Message cause
                    ? Text.excerpt(language.say(cause), causeLength)
                    : argument);
    String said = Text.excerpt(language.say(new Message(warning.template(), arguments)), LONGEST);
    return said.equals(language.say(warning)) ? warning : Message.verbatim(said);
  }
}
