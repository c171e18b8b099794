package dev.cairn.cli;

import dev.cairn.cli.process.StandardStreams;
import dev.cairn.cli.process.TypedArguments;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.hosts.transcript.HostTranscripts;
import dev.cairn.runtime.Cairn;

/** Runs one command in this process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Terminal terminal = StandardStreams.open();
    // A library that prints must not corrupt JSON or MCP.
    System.setOut(terminal.err());
    int exitCode =
        new Cli(Cairn.standalone(new HostTranscripts(terminal.environment())), terminal)
            .run(TypedArguments.arguments(args, terminal.environment()));

    System.exit(exitCode);
  }
}
