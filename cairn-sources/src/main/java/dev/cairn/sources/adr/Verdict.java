package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A record's decision section, taken apart.
 *
 * @param choice what was decided: the chosen option's name, or the section's opening
 * @param because the reason that the section gives, or empty
 * @param items the points that it lists
 * @param neglected the options that it names as having lost
 */
record Verdict(String choice, String because, List<Block> items, List<String> neglected) {

  private static final Pattern CHOSEN =
      Pattern.compile(
          "(?i)(?:(?:choo?sen|selected) (?:option|alternative|solution)s?(?: is)?|选择的?方案)[ :：]++(.*)");
  private static final Pattern BECAUSE = Pattern.compile("(?i)\\bbecause\\b(?! of)|因为");
  private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]+)[\"”]");
  private static final Pattern POINTS_ELSEWHERE =
      Pattern.compile("(?i)(it )?(comes out \\w+)? ?\\(?(see (below|above))?\\)?\\.?");
  private static final Pattern AGAINST =
      Pattern.compile("(?i) (instead of|rather than|over|not|because|since) |而不是|而非|因为");

  private static final Pattern MARKED_CHOSEN =
      Pattern.compile(
          "(?i)(^|[(\\[]|[-–—:] )(chosen|selected|accepted|preferred|recommended)( (option|approach|solution))?([)\\]]|$)|✅");

  /** "X if it is small" is no name that holds X: plain X lost to it. */
  private static final Pattern CONDITION = Pattern.compile("(?i)\\b(if|when|unless)\\b");

  /** What a choice names only to do without it: "replace X with Y", "no X". */
  private static final Pattern GIVEN_UP =
      Pattern.compile(
          "(?i)(\\b(not?|never|don't|without|instead of|rather than|drop|remove|replace|from|stop)\\b|不再?用|替换|取代).*?(?= (with|by|to) |[,;.，] ?|$)");

  static Verdict of(List<Block> section) {
    List<Block> items = section.stream().filter(Block::isTopItem).toList();
    for (int i = 0; i < section.size(); i++) {
      Matcher chosen = CHOSEN.matcher(section.get(i).text());
      if (chosen.matches()) {
        return ofChosenOption(chosen.group(1), section.subList(i + 1, section.size()), items);
      }
    }
    return YStatement.in(section)
        .map(Verdict::of)
        .orElseGet(
            () -> new Verdict(Excerpts.opening(Excerpts.sentences(section)), "", items, List.of()));
  }

  static Verdict of(YStatement statement) {
    return new Verdict(statement.choice(), statement.reason(), List.of(), statement.neglected());
  }

  private static Verdict ofChosenOption(String line, List<Block> below, List<Block> items) {
    // No word or full stop inside the quoted name ends it.
    String masked = QUOTED.matcher(line).replaceAll(name -> "X".repeat(name.group().length()));
    Matcher because = BECAUSE.matcher(masked);
    String first =
        line.substring(0, Excerpts.sentences(masked).stream().findFirst().orElse("").length());
    boolean explained = because.find() && because.start() < first.length();
    String choice = explained ? line.substring(0, because.start()) : first;
    List<String> reasons =
        new ArrayList<>(
            Excerpts.sentences(
                Excerpts.after("", line.substring(explained ? because.end() : first.length()))));
    reasons.removeIf(reason -> POINTS_ELSEWHERE.matcher(reason).matches());
    if (reasons.isEmpty() || line.endsWith(":")) {
      reasons.addAll(
          Excerpts.sentences(below.stream().takeWhile(block -> !block.isHeading()).toList()));
    }
    return new Verdict(
        unquoted(Excerpts.name(choice)), Excerpts.opening(reasons), items, List.of());
  }

  private static String unquoted(String choice) {
    Matcher quoted = QUOTED.matcher(choice);
    return quoted.matches() ? Excerpts.name(quoted.group(1)) : choice;
  }

  /** What was decided. "Option 2" says nothing without the record, so it gives way to the name. */
  String outcome(List<Contender> winners) {
    boolean byLabel =
        winners.size() == 1
            && !OptionLabels.in(choice).isEmpty()
            && winners.get(0).words().shareIn(NameWords.of(choice)) < 0.5;
    return byLabel ? winners.get(0).name() : choice;
  }

  /** The options that won: none when the record does not let one tell. */
  List<Contender> winners(List<Contender> options) {
    String first = Excerpts.sentences(choice).stream().findFirst().orElse("");
    Optional<Contender> exact =
        options.stream().filter(option -> option.words().equals(NameWords.of(first))).findFirst();
    if (exact.isPresent()) {
      return List.of(exact.get());
    }
    return Stream.<Supplier<List<Contender>>>of(
            () -> byLabel(first, options),
            () -> closest(QUOTED.matcher(first).results().map(quote -> quote.group(1)), options),
            () -> closest(Stream.of(AGAINST.split(first, 2)[0]), options),
            () -> closest(items.stream().map(Block::lead), options))
        .map(Supplier::get)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Whether an option is the very thing that was chosen, or a part of it, as X is of "X and Y". */
  boolean holds(String option, List<Contender> winners) {
    List<String> won =
        winners.isEmpty()
            ? List.of(AGAINST.split(choice, 2)[0])
            : winners.stream()
                .map(Contender::name)
                .filter(name -> !CONDITION.matcher(name).find())
                .toList();
    String kept = GIVEN_UP.matcher(String.join("; ", won)).replaceAll("");
    return NameWords.of(option).shareIn(NameWords.of(kept)) == 1;
  }

  /** Some records list the winner among their alternatives. */
  boolean picks(Contender alternative, String title) {
    NameWords words = alternative.words();
    boolean echoesTitle = words.size() >= 3 && words.shareIn(NameWords.of(title)) > 0.6;
    String first = Excerpts.sentences(choice).stream().findFirst().orElse("");
    return MARKED_CHOSEN.matcher(alternative.name()).find()
        || OptionLabels.in(first).contains(alternative.label())
        || (echoesTitle && ProsAndCons.of(alternative.discussion()).drawback().isEmpty());
  }

  private static List<Contender> byLabel(String sentence, List<Contender> options) {
    List<String> labels = OptionLabels.in(sentence);
    return IntStream.range(0, options.size())
        .filter(
            i ->
                labels.contains(
                    options.get(i).label().isEmpty()
                        ? Integer.toString(i + 1)
                        : options.get(i).label()))
        .mapToObj(options::get)
        .toList();
  }

  private static List<Contender> closest(Stream<String> phrases, List<Contender> options) {
    return phrases
        .map(NameWords::of)
        .flatMap(phrase -> closest(phrase, options))
        .distinct()
        .toList();
  }

  /** The option that has most of the phrase, and least besides: several, if they tie. */
  private static Stream<Contender> closest(NameWords phrase, List<Contender> options) {
    Comparator<Contender> fit =
        Comparator.comparingDouble((Contender option) -> phrase.shareIn(option.words()))
            .thenComparingDouble(option -> phrase.likeness(option.words()));
    List<Contender> alike =
        options.stream().filter(option -> option.words().resembles(phrase)).toList();
    return alike.stream().max(fit).stream()
        .flatMap(best -> alike.stream().filter(option -> fit.compare(option, best) == 0));
  }
}
