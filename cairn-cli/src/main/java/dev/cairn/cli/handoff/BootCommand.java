package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.ports.BootRequest;

/** {@code cairn boot}. */
public final class BootCommand implements Command {
  public BootCommand(Syntax syntax) {
    syntax.example("cairn boot");
  }

  @Override
  public int run(Invocation call) {
    Boot boot = call.memory().boot(call.wantsJson() ? BootRequest.COMPACT : BootRequest.FULL);
    if (!call.printedJson(boot)) {
      call.output().text(boot.text());
    }
    return DONE;
  }
}
