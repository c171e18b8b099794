package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;

/** {@code cairn wrap}. */
public final class WrapCommand implements Command {
  public WrapCommand(Syntax syntax) {
    syntax.example("cairn wrap");
  }

  @Override
  public int run(Invocation call) {
    return call.print(call.memory().wrap(), (wrap, output) -> output.text(wrap.text()));
  }
}
