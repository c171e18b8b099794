package dev.cairn.cli.shell;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the width of the window that a person reads in, which Java does not tell. */
public final class Window {
  private static final int USUAL = 80;

  private Window() {}

  /** Empty if the output goes to a pipe or a file. */
  public static OptionalInt columns(Terminal terminal) {
    if (!terminal.interactive()) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        terminal
            .variable("COLUMNS")
            .flatMap(Window::width)
            .or(() -> terminal.isPosixConsole() ? askStty() : Optional.empty())
            .orElse(USUAL));
  }

  private static Optional<Integer> askStty() {
    try {
      Process stty =
          new ProcessBuilder("stty", "size")
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String size = new String(stty.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return width(size.substring(size.indexOf(' ') + 1).strip());
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  private static Optional<Integer> width(String text) {
    return text.matches("[1-9]\\d{1,3}") ? Optional.of(Integer.valueOf(text)) : Optional.empty();
  }
}
