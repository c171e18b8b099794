package dev.cairn.cli;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.mcp.CairnServer;
import java.util.HashMap;
import java.util.Map;

/** {@code cairn mcp}. */
final class McpCommand implements Command {
  McpCommand(Syntax syntax) {
    syntax.example("cairn mcp -C ~/code/shop");
  }

  @Override
  public int run(Invocation call) {
    Terminal terminal = call.terminal();
    Map<String, String> environment = new HashMap<>(terminal.environment());
    call.namedFolder()
        .ifPresent(root -> environment.put(CairnServer.ROOT_VARIABLE, root.toString()));
    new CairnServer(call.projects(), environment, terminal.workingDirectory())
        .serve(terminal.in(), terminal.out(), terminal.err());
    return DONE;
  }
}
