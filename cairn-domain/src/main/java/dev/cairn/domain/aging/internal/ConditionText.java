package dev.cairn.domain.aging.internal;

import dev.cairn.domain.aging.internal.Comparison.Against;
import dev.cairn.domain.aging.internal.Condition.Topic;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;

/**
 * Text that starts with the first word of a condition, and so may be one.
 *
 * @param rest all that follows that word, spaces included
 */
record ConditionText(Topic topic, String rest) {

  private static final int MAX_DIGITS = 9;

  static Optional<ConditionText> of(String text) {
    String line = text.strip();
    int end = 0;
    while (end < line.length() && Character.isLetter(line.charAt(end))) {
      end++;
    }
    Optional<Topic> topic = Spelled.find(Topic.values(), Text.normalize(line.substring(0, end)));
    return topic.isEmpty()
        ? Optional.empty()
        : Optional.of(new ConditionText(topic.get(), Text.normalize(line.substring(end))));
  }

  /** Like {@link #of}, but also for a negation, and for the word in the wrong number. */
  static Optional<ConditionText> meant(String text) {
    return of(
        text.strip()
            .replaceFirst("^! ?", "")
            .replaceFirst("(?i)^(contributor|file|exist)\\b(?!\\(s\\))", "$1s")
            .replaceFirst("(?i)^dependencies\\b", "dependency"));
  }

  /** Whether the word is followed by an operator, a call's bracket or a bare figure. */
  boolean looksFormal() {
    String after = rest.strip();
    return rest.startsWith("(")
        || Comparison.split(after).isPresent()
        || (after.startsWith("(") && Comparison.split(afterArgument()).isPresent())
        || number(after).isPresent()
        || day(after).isPresent();
  }

  Optional<Condition> parse() {
    return switch (topic) {
      case DATE, CONTRIBUTORS, STAGE -> compared("", rest.strip());
      case FILES -> argument().flatMap(glob -> compared(glob, afterArgument()));
      case DEPENDENCY, EXISTS ->
          argument()
              .filter(argument -> afterArgument().isEmpty())
              .map(argument -> new Condition(topic, argument, Comparison.MORE, 0));
    };
  }

  private Optional<Condition> compared(String argument, String text) {
    Optional<Against> against = Comparison.split(text);
    if (against.isEmpty()) {
      return Optional.empty();
    }
    return bound(against.get().operand())
        .map(bound -> new Condition(topic, argument, against.get().comparison(), bound));
  }

  private Optional<Long> bound(String operand) {
    String text = unquoted(operand);
    return switch (topic) {
      case DATE -> day(text);
      case STAGE -> Spelled.find(Phase.values(), text).map(Condition::position);
      default -> number(text);
    };
  }

  /** What stands between the first bracket and the last, since a path may hold brackets. */
  private Optional<String> argument() {
    String call = rest.strip();
    int close = call.lastIndexOf(')');
    if (!call.startsWith("(") || close < 0) {
      return Optional.empty();
    }
    String argument = Glob.cleanPath(unquoted(call.substring(1, close).strip()));
    boolean joinsTwoCalls = argument.contains(") ");
    boolean valid =
        topic == Topic.DEPENDENCY ? !argument.contains(" ") : Glob.staysInside(argument);
    return argument.isEmpty() || joinsTwoCalls || !valid ? Optional.empty() : Optional.of(argument);
  }

  private String afterArgument() {
    return rest.substring(rest.lastIndexOf(')') + 1).strip();
  }

  private static Optional<Long> day(String text) {
    return Dates.parse(text).map(date -> LocalDate.ofInstant(date, ZoneOffset.UTC).toEpochDay());
  }

  private static Optional<Long> number(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (i >= MAX_DIGITS || text.charAt(i) < '0' || text.charAt(i) > '9') {
        return Optional.empty();
      }
    }
    return text.isEmpty() ? Optional.empty() : Optional.of(Long.parseLong(text));
  }

  private static String unquoted(String text) {
    boolean quoted =
        text.length() >= 2
            && (text.charAt(0) == '"' || text.charAt(0) == '\'')
            && text.charAt(text.length() - 1) == text.charAt(0);
    return quoted ? text.substring(1, text.length() - 1) : text;
  }
}
