package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.result.FindResult;

/** {@code cairn find}. */
public final class FindCommand implements Command {
  private final Parameter words;
  private final Parameter all;

  public FindCommand(Syntax syntax) {
    words = syntax.words("WORDS", Message.of("What to look for"));
    all = syntax.flag("--all", Message.of("Search every project"));
    syntax.example("cairn find idempotency key");
    syntax.example("cairn find redis --all");
  }

  @Override
  public int run(Invocation call) {
    FindResult result =
        all.isSet()
            ? call.projects().findEverywhere(call.folder(), words.text())
            : call.memory().find(words.text());
    return call.print(result, this::print);
  }

  private void print(FindResult result, Output output) {
    for (Hit hit : result.hits()) {
      output.line(0, Output.Style.QUIET, (all.isSet() ? hit.project() + " · " : "") + place(hit));
      output.line(1, Output.Style.PLAIN, hit.text());
    }
    if (result.hits().isEmpty()) {
      output.line(Message.of("Nothing was found."));
    } else if (result.omitted() > 0) {
      output.line(
          Message.of("Further hits: {0}. Add a word to narrow the search.", result.omitted()));
    }
    output.warn(result.warnings());
  }

  private static String place(Hit hit) {
    Status status = hit.status().orElse(Status.ACTIVE);
    String label = status == Status.ACTIVE ? "" : " [" + status.spelling() + "]";
    return (hit.source() + " " + hit.place() + hit.id()).strip() + label;
  }
}
