package dev.cairn.domain.wording.internal;

import java.util.regex.Pattern;

/** Tells, by one line, a change that undoes, replaces, drops or stops something that mattered. */
public final class Retreats {
  /** What the line starts with, after any scopes, or ends in. */
  private static final Pattern DEED =
      Pattern.compile(
          "(?i)(?:^|[:;.,\\]] |\\b(?:and|been|now|is|are|was|were) )(?:remov|drop|delet|revert|deprecat|replac|disallow|forbid|retir|eliminat|ditch)"
              + "|\\b(?:no longer|rid of|stop (?:using|depending)|switch(?:e[ds])? (?:from|to)|migrated? (?:from|to)|away from|in favou?r of)\\b"
              + "|移除|删除|去掉|弃用|废弃|不再|回滚");

  private static final Pattern HINT =
      Pattern.compile(
          "(?i)revert|\\b(?:instead of|do not use|don't use|(?:do not|don't) depend|disable)|禁止|替换");
  private static final Pattern FIX = Pattern.compile("(?i)fix");
  private static final Pattern TRIFLE =
      Pattern.compile(
          "(?i)^(?:docs?|tests?|style|release)\\b|\\b(?:typos?|whitespace|comments?|todos?|dead code|warnings?|stray|obsolete|outdated)\\b");

  private Retreats() {}

  /** Whether that is what the change is for. */
  public static boolean isToldBy(String line) {
    return DEED.matcher(line).find() && matters(line);
  }

  /** Also where it is only implied, as in "use X instead of Y", unless that is the way of a fix. */
  public static boolean isHintedAtBy(String line) {
    boolean implied =
        HINT.matcher(line).find() && (line.contains("evert") || !FIX.matcher(line).lookingAt());
    return (implied || DEED.matcher(line).find()) && matters(line);
  }

  private static boolean matters(String line) {
    return line.contains("evert") || !(Wording.DISUSE.isIn(line) || TRIFLE.matcher(line).find());
  }
}
