package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import java.util.Optional;

/** Whether a log line will mean anything in three months. */
public enum LogLineQuality {
  /** It names a number, a path, a file or a command. */
  GIVEN,
  /** It says something, but nothing that can be checked. */
  MISSING,
  /** It is only words such as "improved some stuff". */
  EMPTY_TALK;

  public static LogLineQuality of(String text) {
    if (Checkable.occursIn(text)) {
      return GIVEN;
    }
    return EmptyTalk.makesUp(text) ? EMPTY_TALK : MISSING;
  }

  /**
   * The gate of {@code log}: gives the warning that the line deserves, if any.
   *
   * @throws CairnException if the line is blank, or is empty talk and not {@code forced}
   */
  public static Optional<Message> admit(String text, boolean forced) {
    if (text.isBlank()) {
      throw CairnException.refused(
          Message.of(
              "The log line is empty. Write: what you did | command, file or number | effect."));
    }
    LogLineQuality evidence = of(text);
    if (evidence == EMPTY_TALK && !forced) {
      throw CairnException.refused(Message.of("{0} To log it anyway, add --force.", emptyTalk()));
    }
    return evidence == GIVEN
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "This line has no evidence. Next time add a number, path, file name or command."));
  }

  /** Refuses empty talk without offering a way around. */
  public static void refuseEmptyTalk(String text) {
    if (!text.isBlank() && of(text) == EMPTY_TALK) {
      throw CairnException.refused(emptyTalk());
    }
  }

  private static Message emptyTalk() {
    return Message.of(
        "Not logged: this is empty talk. Write: what you did | command, file or number | effect.");
  }
}
