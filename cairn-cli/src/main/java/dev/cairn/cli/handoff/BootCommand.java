package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;

/** {@code cairn boot}. */
public final class BootCommand implements Command {
  public BootCommand(Syntax syntax) {
    syntax.example("cairn boot");
  }

  @Override
  public int run(Invocation call) {
    BootRequest request = call.wantsJson() ? BootRequest.COMPACT : BootRequest.FULL;
    ProjectMemory memory = call.memory();
    return call.serve(memory, memory.boot(request), (boot, output) -> output.text(boot.text()));
  }
}
