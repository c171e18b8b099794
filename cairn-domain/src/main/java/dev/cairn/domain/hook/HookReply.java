package dev.cairn.domain.hook;

/** The answer to an event. There is no verdict that approves: that is for the user to do. */
public record HookReply(Verdict verdict, String text) {
  public static final HookReply SILENCE = new HookReply(Verdict.NOTHING, "");

  /** What the host is to do with the text. */
  public enum Verdict {
    NOTHING,
    /** Add it to the agent's context. */
    INFORM,
    /** Refuse the edit or the command, with the text as the reason. */
    DENY,
    /** Let the agent go on, with the text as its next input. */
    REMIND
  }

  /** Adds the text to the context, unless it is empty. */
  public static HookReply informing(String text) {
    return text.isEmpty() ? SILENCE : new HookReply(Verdict.INFORM, text);
  }
}
