package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.handoff.Wrap;

/** {@code cairn wrap}. */
public final class WrapCommand implements Command {
  public WrapCommand(Syntax syntax) {
    syntax.example("cairn wrap");
  }

  @Override
  public int run(Invocation call) {
    Wrap wrap = call.memory().wrap();
    if (!call.printedJson(wrap)) {
      call.output().text(wrap.text());
    }
    return DONE;
  }
}
