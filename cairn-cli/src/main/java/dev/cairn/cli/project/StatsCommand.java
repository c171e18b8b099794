package dev.cairn.cli.project;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.usage.Counts;
import dev.cairn.domain.usage.DayUse;
import dev.cairn.domain.usage.Stats;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code cairn stats}. */
public final class StatsCommand implements Command {
  private static final int DAYS = 7;
  private static final int ROWS = 5;
  private static final int SUBJECT_LENGTH = 50;

  public StatsCommand(Syntax syntax) {
    syntax.example("cairn stats");
  }

  @Override
  public int run(Invocation call) {
    return call.print(call.memory().stats(), StatsCommand::print);
  }

  private static void print(Stats stats, Output output) {
    stats
        .since()
        .ifPresentOrElse(
            since -> printUse(stats, since, output),
            () ->
                output.line(
                    Message.of(
                        "Nothing has been counted yet. After `cairn init` and `cairn install`, hooks, tools and checks count what they say.")));
    section(
        Message.of("Overridden again and again: enforce, reword or archive"),
        stats.overridden(),
        use ->
            List.of(subject(use.subject()), Message.of("on {0} days", use.overridden()), use.id()),
        output);
    section(
        Message.of("Stale: confirm, edit or archive"),
        stats.stale(),
        flag -> List.of(subject(flag.entry().subject()), flag.entry().id()),
        output);
    section(
        Message.of("Never served in that time"),
        stats.since().isPresent() ? stats.neverServed() : List.of(),
        entry -> List.of(subject(entry.subject()), entry.id()),
        output);
    output.warn(stats.warnings());
  }

  private static void printUse(Stats stats, LocalDate since, Output output) {
    Message told = Message.of("told");
    Message warned = Message.of("warned");
    Message denied = Message.of("denied");
    Message tokens = Message.of("tokens");
    output.line(
        0, Output.Style.HEADING, Message.of("Entries brought up on this machine since {0}", since));
    Labels labels = new Labels(output);
    labels.add(told, Long.toString(stats.total().told()));
    labels.add(warned, Long.toString(stats.total().warned()));
    labels.add(denied, Long.toString(stats.total().denied()));
    labels.add(tokens, output.say(Message.of("about {0}", stats.tokens())));
    labels.print(1);

    List<List<?>> days = new ArrayList<>(List.of(List.of("", told, warned, denied, tokens)));
    int count = stats.days().size();
    for (DayUse day : stats.days().subList(Math.max(0, count - DAYS), count)) {
      days.add(row(day.day(), day.counts(), day.tokens()));
    }
    output.section(Message.of("The latest days"), count > 1 ? days : List.of());

    List<List<?>> entries = new ArrayList<>(List.of(List.of("", told, warned, denied, "")));
    stats.entries().stream()
        .filter(use -> !use.subject().isEmpty())
        .limit(ROWS)
        .forEach(use -> entries.add(row(subject(use.subject()), use.counts(), use.id())));
    output.section(Message.of("Brought up most"), entries.size() > 1 ? entries : List.of());
  }

  private static List<?> row(Object first, Counts counts, Object last) {
    return List.of(first, counts.told(), counts.warned(), counts.denied(), last);
  }

  private static <T> void section(
      Message title, List<T> items, Function<T, List<?>> row, Output output) {
    output.section(title, items.stream().limit(ROWS).map(row).toList());
    if (items.size() > ROWS) {
      output.line(
          1, Output.Style.QUIET, Message.of("and {0} more; --json has all", items.size() - ROWS));
    }
  }

  private static String subject(String subject) {
    return DisplayText.excerpt(subject, SUBJECT_LENGTH);
  }
}
