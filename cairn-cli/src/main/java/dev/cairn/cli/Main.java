package dev.cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.cli.shell.Terminal;
import dev.cairn.runtime.Standalone;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Runs one command in this process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // A library that prints must not corrupt JSON or MCP.
    System.setOut(err);
    Terminal terminal =
        new Terminal(
            System.in, out, err, hasTerminal(), System.getenv(), Path.of("").toAbsolutePath());
    int exitCode = new Cli(Standalone.projects(), terminal).run(List.of(args));
    out.flush();
    System.exit(exitCode);
  }

  /** From Java 22 on, a console may exist although the streams are redirected. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasTerminal() {
    Console console = System.console();
    if (console == null || Runtime.version().feature() < 22) {
      return console != null;
    }
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
