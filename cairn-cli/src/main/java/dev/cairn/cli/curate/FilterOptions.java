package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.Message;
import java.util.Optional;
import java.util.stream.Stream;

/** The options that narrow a list of entries or of items. */
final class FilterOptions {
  private final Parameter type;
  private final Parameter origin;
  private final Parameter words;

  FilterOptions(Syntax syntax) {
    type =
        syntax.option(
            "--type",
            "TYPE",
            Message.of("Only this type: decision, rejection, transition, debt or gotcha"));
    origin =
        syntax.option(
            "--origin", "ORIGIN", Message.of("Only this origin: git, adr, reported or confirmed"));
    words = syntax.option("--match", "WORDS", Message.of("Only what has all these words"));
  }

  EntryFilter filter(String domain, Optional<Status> status) {
    return new EntryFilter(
        type.choice(EntryFilter.Kind.values()),
        domain,
        origin.choice(Origin.values()),
        status,
        words.text());
  }

  /** Beside an id they would narrow nothing, and must not seem to. */
  void refuseBesideIds(Parameter... others) {
    Optional<Parameter> given =
        Stream.concat(Stream.of(type, origin, words), Stream.of(others))
            .filter(Parameter::isSet)
            .findFirst();
    if (given.isPresent()) {
      throw CairnException.refused(
          Message.of("Give either {0} or {1}, not both.", given.get().name(), "ID"));
    }
  }
}
