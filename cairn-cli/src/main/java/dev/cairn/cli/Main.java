package dev.cairn.cli;

import dev.cairn.cli.process.CommandLine;
import dev.cairn.cli.process.StandardStreams;
import dev.cairn.cli.shell.Terminal;
import dev.cairn.runtime.internal.Standalone;

/** Runs one command in this process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Every option is text, and picocli would load a converter for each type in these packages.
    System.setProperty("picocli.converters.excludes", "java.*");
    Terminal terminal = StandardStreams.open();
    // A library that prints must not corrupt JSON or MCP.
    System.setOut(terminal.err());
    int exitCode =
        new Cli(Standalone.projects(), terminal)
            .run(CommandLine.arguments(args, terminal.environment()));
    terminal.out().flush();
    System.exit(exitCode);
  }
}
