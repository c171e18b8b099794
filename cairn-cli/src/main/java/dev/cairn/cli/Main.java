package dev.cairn.cli;

import dev.cairn.cli.process.StandardStreams;
import dev.cairn.cli.process.TypedArguments;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.runtime.Cairn;

/** Runs one command in this process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Every option is text. picocli would load converters, and search the jar for Groovy.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    Terminal terminal = StandardStreams.open();
    // A library that prints must not corrupt JSON or MCP.
    System.setOut(terminal.err());
    int exitCode =
        new Cli(Cairn.standalone(), terminal)
            .run(TypedArguments.arguments(args, terminal.environment()));
    terminal.out().flush();
    System.exit(exitCode);
  }
}
