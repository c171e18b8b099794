package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A title such as "revert: remove the cache" may name the change that is taken back, or say what
 * the revert itself does. Where the reverted commit is unknown, the diff decides.
 */
final class Direction {
  private static final Pattern TAKES_OUT =
      Pattern.compile(
          "(?i)^(?:\\S+: )?(?:remov|drop|delet|disabl|stop|avoid|don't|do not|no longer)\\w* (?:us(?:e|ing) )?(.+)");
  private static final Pattern NAMES_A_STATE =
      Pattern.compile(
          "(?i)^(?:\\S+: )?(?:back|restore|keep|bring back|go back|re-?add|previous|old)\\b|(?:^| back )to | to (?:the )?(?:previous|old|original|latest|v?\\d)");
  private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final int STEM = 4;
  private static final Set<String> IDLE =
      PlainWords.set(
          "adde addi chan comm from into only some that them then this when with usin make more last part");

  private Direction() {}

  /** What was tried; empty if the diff contradicts the title, or does not show it. */
  static Optional<String> triedIn(String title, List<FileDiff> diffs) {
    Matcher takesOut = TAKES_OUT.matcher(title);
    boolean negative = takesOut.matches();
    long taken = mentionsTakenOut(negative ? takesOut.group(1) : title, diffs);
    if (taken == 0 || NAMES_A_STATE.matcher(title).find()) {
      return Optional.empty();
    }
    if (negative) {
      return Optional.of(taken > 0 ? takesOut.group(1) : title);
    }
    return taken > 0 ? Optional.of(title) : Optional.empty();
  }

  /** How often the revert takes out the text's words, less how often it puts them in. */
  private static long mentionsTakenOut(String text, List<FileDiff> diffs) {
    Set<String> stems = stems(text.replaceFirst("^\\S+: ", ""));
    List<String> quoted = CODE.matcher(text).results().map(code -> code.group(1)).toList();
    ToLongFunction<String> mentions =
        line ->
            stems(line).stream().filter(stems::contains).count()
                + quoted.stream().filter(line::contains).count();
    long taken = 0;
    for (FileDiff diff : diffs) {
      taken +=
          diff.removed().stream().mapToLong(mentions).sum()
              - diff.added().stream().mapToLong(mentions).sum();
    }
    return taken;
  }

  private static Set<String> stems(String text) {
    return PlainWords.of(HUMP.matcher(text).replaceAll(" ")).stream()
        .filter(word -> word.length() >= STEM || word.chars().anyMatch(Character::isDigit))
        .map(word -> word.substring(0, Math.min(STEM, word.length())))
        .filter(stem -> !IDLE.contains(stem))
        .collect(Collectors.toSet());
  }
}
