package dev.cairn.domain.evidence.internal;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The packages, symbols and options that a passage refuses, as opposed to those that it mentions.
 */
final class RuledOutNames {
  private static final int MOST = 8;
  private static final String KINDS =
      "(?:argument|option|flag|method|function|parameter|property|package|crate|library|dependenc(?:y|ie)|plugin)s?\\b";

  /**
   * What is set as code, what is spelled as no word is, or a word that is called a package or such.
   */
  private static final String NAME =
      "(?:`([^`]{2,40})`|((?:--|@)?(?=[\\w./:-]*?(?:(?-i:[a-z][A-Z])|\\w[-_./:]\\w|[a-z]\\d)|\\w++ "
          + KINDS
          + ")\\w++(?:[-./:]++\\w++)*+))";

  private static final Pattern AFTER_REFUSAL =
      Pattern.compile(
          "(?i)(?:(?:not|n't|never|no longer|stop) (?:\\w+ly |just |be |to |want to )?"
              + "(?:us(?:e|es|ing)|call(?:ing)?|add|import|include|commit|support|depend on|rely on) "
              + "|\\b(?:avoids?|instead of|rather than|remov(?:e[sd]?|al of)|drop(?:s|ped)?|deprecate[sd]?|replace[sd]?) "
              + "|(?:(?:不要|不再|禁止)使?用|移除|废弃) ?)"
              + "(?:(?:the|an?|using|use of|support for|deprecated|old|legacy|changed|generated) )*+"
              + NAME);
  private static final Pattern BEFORE_VERDICT =
      Pattern.compile(
          "(?i)(?<![\\w`./:-])"
              + NAME
              + " (?:"
              + KINDS
              + " )?(?:is|are|was|were|has|have) (?:now |been )*+"
              + "(?:removed|dropped|deprecated|forbidden|banned|(?:not|no longer) (?:supported|allowed))");

  private RuledOutNames() {}

  static List<String> in(String text) {
    return Stream.of(AFTER_REFUSAL, BEFORE_VERDICT)
        .flatMap(pattern -> pattern.matcher(text).results())
        .map(found -> found.group(1) == null ? found.group(2) : found.group(1))
        .distinct()
        .limit(MOST)
        .toList();
  }
}
