package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.text.Message;

/** {@code cairn log}. */
public final class LogCommand implements Command {
  private final Parameter text;
  private final Parameter force;

  public LogCommand(Syntax syntax) {
    text =
        syntax.words(
            "TEXT",
            Message.of("What was done | the command, file or number that shows it | the effect"));
    force = syntax.flag("--force", Message.of("Write it even if it says nothing"));
    syntax.example(
        "cairn log \"Reproduced the double refund | pytest -k idem fails | not a race\"");
  }

  @Override
  public int run(Invocation call) {
    text.refuseQuestion("cairn log", "cairn boot");
    return call.print(call.memory().log(text.text(), force.isSet()));
  }
}
