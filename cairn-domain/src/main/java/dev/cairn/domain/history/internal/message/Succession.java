package dev.cairn.domain.history.internal.message;

import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A sentence's claim that one thing took the place of another.
 *
 * @param former the words for what went, or empty where only the newcomer is named
 */
public record Succession(String former, String latter) {
  private static final String SWITCH = "\\b(?:switch|migrat|mov|chang|port|convert|swap)\\w*";

  private static final List<Pattern> BOTH =
      Stream.of(
              "\\b(?:replac|swap|substitut)\\w* (?<old>.+?) (?:with|by|for) (?<new>.+)",
              "(?<old>.+?) (?:in favou?r of|replaced (?:by|with)|superseded by|-+>|=>|→) (?<new>.+)",
              "(?:.*\\b(?:use[sd]?|using|prefer) |.*\\bto )?(?<new>.+?) (?:instead of|rather than|in place of|replaces) (?<old>.+)",
              SWITCH + " (?:.* )?from (?<old>.+?) to (?<new>.+)",
              "\\b(?:drop|remov)\\w* (?<old>.+?)(?:[,;]| and) (?:use|switch to) (?<new>.+)",
              "用\\s*(?<new>.+?)\\s*(?:替换|代替|取代|替代)(?<old>.+)",
              "(?<old>.+?)(?:替换为|替换成|换成|改用|迁移到)\\s*(?<new>.+)")
          .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
          .toList();

  private static final Pattern NEWCOMER =
      Pattern.compile(
          "(?i)(?:\\b(?:use|using|adopt)|" + SWITCH + "(?: \\S+){0,3}? to) (?:the )?(?<new>\\S+)");

  private static final Pattern END_OF_NAME =
      Pattern.compile(
          "(?i)[,;(，。]|[.:!](?: |$)| (?:and|as|because|for|from|in|on|since|so|that|to|when|which|with|-)(?: |$)");

  /** A version, a pronoun, or a name that was cut short. */
  private static final Pattern NO_NAME =
      Pattern.compile("(?i)[v^~]?\\d.*|(?:this|that|it|we|which)(?: .*)?|.*…|");

  private static final Pattern NAME_LIKE = Pattern.compile("[A-Z]|\\w(?:[./_-]|::)\\w");
  private static final int LONGEST_NAME = 4;

  /** The claims of a sentence, those that name both sides first. */
  public static List<Succession> in(String sentence) {
    List<Succession> claims = new ArrayList<>();
    for (Pattern form : BOTH) {
      Matcher claim = form.matcher(sentence);
      if (form.pattern().startsWith("(") ? claim.lookingAt() : claim.find()) {
        claims.add(new Succession(claim.group("old"), claim.group("new")));
      }
    }
    Matcher newcomer = NEWCOMER.matcher(sentence);
    while (newcomer.find()) {
      claims.add(new Succession("", newcomer.group("new")));
    }
    return claims;
  }

  /** The words for the newcomer, up to where the sentence moves on. */
  public String newcomer() {
    Matcher end = END_OF_NAME.matcher(latter);
    String name = end.find() ? latter.substring(0, end.start()) : latter;
    return name.replaceAll("[`\"']", "").replaceFirst("(?i)^(?:the|an?|add|support) ", "").strip();
  }

  /**
   * Whether {@link #newcomer} can stand as a name: it looks like one, or is the platform's own. A
   * title is terse enough for one plain word to count too.
   */
  public boolean namesNewcomer(boolean inTitle) {
    String name = newcomer();
    long words = name.chars().filter(c -> c == ' ').count() + 1;
    return !NO_NAME.matcher(name).matches()
        && words <= LONGEST_NAME
        && (Wording.IN_HOUSE.isIn(name)
            || (words <= 2 && NAME_LIKE.matcher(name).find())
            || (words == 1 && inTitle));
  }
}
