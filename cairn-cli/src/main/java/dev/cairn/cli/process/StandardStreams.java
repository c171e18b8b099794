package dev.cairn.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.cli.shell.Terminal;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** Pipes and files carry UTF-8. A person's console keeps its own encoding, as Windows needs. */
public final class StandardStreams {
  private StandardStreams() {}

  /** The terminal of this process. Its output is buffered. */
  public static Terminal open() {
    Optional<Console> console = console();
    // ASCII means that no locale is set, and says nothing about the terminal.
    Charset charset =
        console
            .map(Console::charset)
            .filter(named -> !named.equals(StandardCharsets.US_ASCII))
            .orElse(UTF_8);
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    return new Terminal(
        charset.equals(UTF_8) ? System.in : new RecodedInput(System.in, charset),
        new PrintStream(out, false, charset),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset),
        console.isPresent(),
        System.getenv(),
        Path.of("").toAbsolutePath());
  }

  /** From Java 22 on, a console may exist although the streams are redirected. */
  @SuppressWarnings("SystemConsoleNull")
  private static Optional<Console> console() {
    Console console = System.console();
    if (console == null || Runtime.version().feature() < 22) {
      return Optional.ofNullable(console);
    }
    try {
      boolean terminal = (Boolean) Console.class.getMethod("isTerminal").invoke(console);
      return terminal ? Optional.of(console) : Optional.empty();
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }
}
