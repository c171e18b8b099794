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

  private static final Pattern HINT = Pattern.compile("(?i)\\b(?:revert|do not|don't|disable)|禁止");
  private static final Pattern TRIFLE =
      Pattern.compile(
          "(?i)^(?:docs?|tests?|style|release)\\b|\\b(?:typos?|whitespace|comments?|todos?|dead code|warnings?|stray|obsolete|outdated)\\b");

  private Retreats() {}

  /** Whether that is what the change is for. */
  public static boolean isToldBy(String line) {
    return DEED.matcher(line).find() && matters(line);
  }

  /** Also where it may be a detail of a fix: "use X instead of Y". */
  public static boolean isHintedAtBy(String line) {
    return (Wording.REMOVAL.isIn(line) || HINT.matcher(line).find() || DEED.matcher(line).find())
        && matters(line);
  }

  private static boolean matters(String line) {
    return line.contains("evert") || !(Wording.DISUSE.isIn(line) || TRIFLE.matcher(line).find());
  }
}
