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

/** Pipes and files carry UTF-8. A person's console keeps its own encoding, as Windows needs. */
public final class StandardStreams {
  private StandardStreams() {}

  /** The terminal of this process. Its output is buffered. */
  @SuppressWarnings("SystemConsoleNull")
  public static Terminal open() {
    Console console = System.console();
    boolean interactive = console != null && isTerminal(console);
    Charset named = console != null && interactive ? console.charset() : UTF_8;
    // ASCII means that no locale is set, and says nothing about the terminal.
    Charset charset = named.equals(StandardCharsets.US_ASCII) ? UTF_8 : named;
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    return new Terminal(
        charset.equals(UTF_8) ? System.in : new RecodedInput(System.in, charset),
        new PrintStream(out, false, charset),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset),
        interactive,
        System.getenv(),
        Path.of("").toAbsolutePath());
  }

  /** From Java 22 on, a console may exist although the streams are redirected. */
  private static boolean isTerminal(Console console) {
    try {
      return Runtime.version().feature() < 22
          || (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
