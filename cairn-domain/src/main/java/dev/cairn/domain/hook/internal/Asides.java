package dev.cairn.domain.hook.internal;

import java.util.function.Predicate;

/** What the record of sessions adds to a hook's answer. Mostly it is empty. */
public interface Asides {
  /**
   * A nudge to record a rule that the prompt states, and earlier ones that it bears on.
   *
   * @param tell notes that the session is told something, and says whether that is news
   */
  String onPrompt(String text, Predicate<String> tell);

  /** A request to learn from sessions, once enough has gathered. */
  String onStop();
}
