package dev.cairn.domain.aging.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Text;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * A revisit condition that Cairn evaluates, such as {@code contributors >= 5}. Any other text is
 * prose, which only a person can judge.
 */
public record Condition(Topic topic, String argument, Comparison comparison, long bound) {

  /** What a condition is about. Its name is the condition's first word. */
  enum Topic implements Spelled {
    DATE("date >= 2027-03-01"),
    CONTRIBUTORS("contributors >= 5"),
    FILES("files(src/**/*.ts) > 200"),
    DEPENDENCY("dependency(kafkajs)"),
    EXISTS("exists(docs/api.md)"),
    STAGE("stage == maturity");

    private final String example;

    Topic(String example) {
      this.example = example;
    }
  }

  /** Empty for prose, and for a stored condition that does not parse. It never throws. */
  public static Optional<Condition> parse(String text) {
    return ConditionText.of(text).flatMap(ConditionText::parse);
  }

  /**
   * Lets prose and well-formed conditions pass.
   *
   * @throws CairnException if the text was meant as a condition, but would never be evaluated
   */
  public static void refuseIfMalformed(String text) {
    Optional<ConditionText> written = ConditionText.meant(text);
    if (written.isPresent() && written.get().looksFormal() && parse(text).isEmpty()) {
      throw CairnException.refused(
          Message.of(
              "Cannot evaluate the revisit condition \"{0}\". Write one like \"{1}\", or use plain words.",
              Text.excerpt(text, 80), written.get().topic().example));
    }
  }

  /** The figure that makes the condition true, or empty while it does not hold. */
  Optional<Message> figure(Checkout checkout, Phase phase, Clock clock) {
    return switch (topic) {
      case DATE -> date(LocalDate.ofInstant(clock.instant(), clock.getZone()));
      case CONTRIBUTORS -> contributors(checkout, clock.instant());
      case FILES -> files(checkout.countFiles(argument));
      case DEPENDENCY -> dependency(checkout.dependencies());
      case EXISTS -> exists(checkout);
      case STAGE -> compare(position(phase), Message.of("the stage is {0}", phase.spelling()));
    };
  }

  /** Phases compare in the order of a project's life. */
  static long position(Phase phase) {
    return List.of(Phase.values()).indexOf(phase);
  }

  /** The figure is not the current date, which would change every view that shows it each day. */
  private Optional<Message> date(LocalDate current) {
    String day = LocalDate.ofEpochDay(bound).toString();
    return compare(
        current.toEpochDay(),
        current.toEpochDay() < bound
            ? Message.of("{0} is still to come", day)
            : Message.of("{0} has come", day));
  }

  private Optional<Message> contributors(Checkout checkout, Instant now) {
    if (checkout.head().isEmpty()) {
      return Optional.empty();
    }
    int authors = checkout.recentAuthors(now);
    return compare(
        authors,
        Message.counted(
            authors, "{0} author in the last 90 days", "{0} authors in the last 90 days"));
  }

  private Optional<Message> files(int count) {
    return compare(count, Message.counted(count, "{0} file matches", "{0} files match"));
  }

  private Optional<Message> dependency(List<Dependency> declared) {
    String wanted = PackageNames.fold(argument);
    for (Dependency dependency : declared) {
      if (PackageNames.of(dependency).contains(wanted)) {
        return Optional.of(Message.of("{0} is declared", dependency.name()));
      }
    }
    return Optional.empty();
  }

  private Optional<Message> exists(Checkout checkout) {
    return checkout.hasMatch(argument)
        ? Optional.of(Message.of("{0} exists", argument))
        : Optional.empty();
  }

  private Optional<Message> compare(long figure, Message said) {
    return comparison.holds(figure, bound) ? Optional.of(said) : Optional.empty();
  }
}
