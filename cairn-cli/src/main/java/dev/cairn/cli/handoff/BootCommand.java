package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.ports.BootRequest;

/** {@code cairn boot}. */
public final class BootCommand implements Command {
  public BootCommand(Syntax syntax) {
    syntax.example("cairn boot");
  }

  @Override
  public int run(Invocation call) {
    BootRequest request = call.wantsJson() ? BootRequest.COMPACT : BootRequest.FULL;
    return call.print(call.memory().boot(request), (boot, output) -> output.text(boot.text()));
  }
}
