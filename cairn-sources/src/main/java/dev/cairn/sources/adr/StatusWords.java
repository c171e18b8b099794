package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words with which a record says what became of it. */
final class StatusWords {

  static final String REPLACED = "(?:super[sc]e+ded|overr?idden|replaced|obsoleted)";
  static final String NOT_PARTLY = "(?<!partially |partly |part |be |not )";

  private static final Map<Standing, Pattern> WORDS =
      new EnumMap<>(
          Map.of(
              Standing.SUPERSEDED,
              anyOf(
                  REPLACED + "(?! in part| partially| partly)",
                  "已?被.*(取代|替代)|已(取代|替代)|ersetzt|abgelöst|remplacée?|reemplazad[oa]|substituíd[oa]"),
              Standing.DEPRECATED,
              anyOf(
                  "deprecated|obsolete|outdated|retired|reverted|reversed|revoked|archived|no longer (valid|applies|applicable|in use|in force)",
                  "已?(废弃|弃用|作废|过时)|veraltet|obsolète|dépréciée?|obsolet[oa]"),
              Standing.REJECTED,
              anyOf(
                  "rejected|declined|withdrawn|abandoned|cancell?ed|not (accepted|adopted|approved)",
                  "已?(拒绝|否决|撤回)|abgelehnt|verworfen|rejetée?|refusée?|rechazad[oa]|rejeitad[oa]"),
              Standing.ACCEPTED,
              anyOf(
                  "(partially |partly )?(accepted|adopted|approved|implemented|superseded)|agreed|decided|active|amended|done|final",
                  "已?(接受|采纳|通过|批准)|akzeptiert|angenommen|acceptée?|aceptad[oa]|aceit[oa]"),
              Standing.PROPOSED,
              anyOf(
                  "propos(ed|als?)|drafts?|pending|open|provisional|wip|(work )?in progress|((in|under) )?(review|discussion)|to be reviewed",
                  "提议|草案|草稿|待定|vorgeschlagen|entwurf|proposée?|propuest[oa]|propost[oa]")));

  /** A record passes through these from the last to the first, so the first that it names holds. */
  static final List<Standing> LATEST_FIRST =
      List.of(
          Standing.SUPERSEDED,
          Standing.DEPRECATED,
          Standing.REJECTED,
          Standing.ACCEPTED,
          Standing.PROPOSED);

  /** What may follow a status that stands on its own: a date, a successor or a remark. */
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile(
          "(?i)\\P{L}*+|\\s*+([(:：,，;.。!\"–—]|- |(on|in|at|by|since|as of|after|because|due to) ).*");

  private StatusWords() {}

  /** The status that the text starts with. */
  static Optional<Standing> opening(String text) {
    return LATEST_FIRST.stream().filter(standing -> words(standing, text).lookingAt()).findFirst();
  }

  /** Like {@link #opening}, but not for "Deprecated APIs slow us down". */
  static Optional<Standing> alone(String text) {
    return opening(text).filter(standing -> AFTERTHOUGHT.matcher(after(text)).matches());
  }

  /** The text without the status that it starts with. */
  static String after(String text) {
    return opening(text).map(standing -> words(standing, text).replaceFirst("")).orElse(text);
  }

  private static Matcher words(Standing standing, String text) {
    return Objects.requireNonNull(WORDS.get(standing)).matcher(text);
  }

  private static Pattern anyOf(String english, String others) {
    return Pattern.compile("(?iu)[^\\p{L}]*+(" + english + "|" + others + ")(?![a-z])");
  }
}
