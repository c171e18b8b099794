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
 */
record Verdict(String choice, String because, List<Block> items) {

  private static final Pattern CHOSEN =
      Pattern.compile(
          "(?i)(?:(?:chosen|selected) (?:option|alternative|solution)s?(?: is)?|选择的?方案)[ :：]++(.*)");
  private static final Pattern BECAUSE = Pattern.compile("(?i)\\bbecause\\b(?! of)|因为");
  private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]+)[\"”]");
  private static final Pattern POINTS_ELSEWHERE =
      Pattern.compile("(?i)(it )?(comes out \\w+)? ?\\(?(see (below|above))?\\)?\\.?");
  private static final Pattern AGAINST =
      Pattern.compile("(?i) (instead of|rather than|over|not|because|since) |而不是|而非|因为");
  private static final Pattern LABELS =
      Pattern.compile(
          "(?i:options?|alternatives?|方案|选项) ?#?((?:(?:\\d{1,2}|[IVX]{1,4}|[A-Z])(?!\\p{Alnum})(?:, | and | & | \\+ )?){1,9})");

  static Verdict of(List<Block> section) {
    List<Block> items = section.stream().filter(Block::isTopItem).toList();
    for (int i = 0; i < section.size(); i++) {
      Matcher chosen = CHOSEN.matcher(section.get(i).text());
      if (chosen.matches()) {
        return ofChosenOption(chosen.group(1), section.subList(i + 1, section.size()), items);
      }
    }
    return new Verdict(Excerpts.opening(Excerpts.sentences(section)), "", items);
  }

  private static Verdict ofChosenOption(String line, List<Block> below, List<Block> items) {
    Matcher because = BECAUSE.matcher(line);
    String first = Excerpts.sentences(line).stream().findFirst().orElse("");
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
    return new Verdict(unquoted(Excerpts.name(choice)), Excerpts.opening(reasons), items);
  }

  private static String unquoted(String choice) {
    Matcher quoted = QUOTED.matcher(choice);
    return quoted.matches() ? Excerpts.name(quoted.group(1)) : choice;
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

  /** Whether this alternative is the very thing that was chosen, which some records list too. */
  boolean names(Contender alternative) {
    NameWords opening = NameWords.of(AGAINST.split(choice, 2)[0]);
    return alternative.name().matches("(?i).*\\((chosen|selected|accepted)\\)")
        || alternative.words().shareIn(opening) == 1;
  }

  private static List<Contender> byLabel(String sentence, List<Contender> options) {
    Matcher named = LABELS.matcher(sentence);
    List<String> labels = named.find() ? List.of(named.group(1).split("\\W+")) : List.of();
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
