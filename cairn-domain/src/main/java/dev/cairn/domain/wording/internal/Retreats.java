package dev.cairn.domain.wording.internal;

import java.util.regex.Pattern;

/** Tells, by one line, a change that undoes, replaces, drops or stops something that mattered. */
public final class Retreats {
  private static final Pattern STOPS =
      Pattern.compile(
          "(?i)\\b(?:revert|deprecat|disallow|forbid|switch(?:e[ds])? (?:from|to)|migrate|stop\\b|no longer|never|do not|don't|disable)|禁止|回滚");
  private static final Pattern TRIFLE =
      Pattern.compile(
          "(?i)^(?:docs?|tests?|style|release)\\b|\\b(?:typos?|whitespace|comments?|todos?|dead code|warnings?|stray|obsolete|outdated)\\b");

  private Retreats() {}

  public static boolean isToldBy(String line) {
    return (Wording.REMOVAL.isIn(line) || STOPS.matcher(line).find())
        && (line.contains("evert") || !(Wording.DISUSE.isIn(line) || TRIFLE.matcher(line).find()));
  }
}
