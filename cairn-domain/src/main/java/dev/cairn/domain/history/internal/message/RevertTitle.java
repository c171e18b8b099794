package dev.cairn.domain.history.internal.message;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A title that announces a revert.
 *
 * @param tried the words for the change, inside every layer of Revert "…"
 * @param restores whether the layers cancel out, so that the change lands again
 */
public record RevertTitle(Form form, String tried, boolean restores) {
  /** How far the words can be trusted to name the change. */
  public enum Form {
    /** Git's own: {@code Revert "Add a cache"}. */
    QUOTED,
    /** {@code revert: add a cache}, which people also use to describe the revert itself. */
    CONVENTIONAL,
    /** {@code Reverting the cache}. */
    LOOSE
  }

  private static final Pattern QUOTED =
      Pattern.compile(
          "(?i)(?:\\S+: )?(revert|reapply|reland)(?:s|ed|ing)?:? [\"“](.+)[\"”][^\"”]*");
  private static final Pattern CONVENTIONAL = Pattern.compile("(?i)revert(?:\\(.+?\\))?!?: (.+)");
  private static final Pattern LOOSE = Pattern.compile("(?i)(?:\\S+: )?revert(?:s|ed|ing)? (.+)");

  public static Optional<RevertTitle> of(String title) {
    Matcher quoted = QUOTED.matcher(title);
    if (quoted.matches()) {
      return Optional.of(
          wrapping(Form.QUOTED, quoted.group(2), quoted.group(1).equalsIgnoreCase("revert")));
    }
    Matcher conventional = CONVENTIONAL.matcher(title);
    if (conventional.matches()) {
      return Optional.of(wrapping(Form.CONVENTIONAL, conventional.group(1), true));
    }
    Matcher loose = LOOSE.matcher(title);
    return loose.matches()
        ? Optional.of(new RevertTitle(Form.LOOSE, loose.group(1), false))
        : Optional.empty();
  }

  private static RevertTitle wrapping(Form form, String inner, boolean reverts) {
    return of(inner)
        .map(it -> new RevertTitle(form, it.tried, it.restores != reverts))
        .orElse(new RevertTitle(form, inner, !reverts));
  }

  /**
   * The form in which titles compare: without a prefix such as "fix:" or a suffix such as "(#12)".
   */
  public static String key(String title) {
    int prefix = title.indexOf(": ");
    int start = prefix >= 0 && title.indexOf(' ') == prefix + 1 ? prefix + 2 : 0;
    int end = title.indexOf(" (#", start);
    return title.substring(start, end < 0 ? title.length() : end).strip().toLowerCase(Locale.ROOT);
  }
}
