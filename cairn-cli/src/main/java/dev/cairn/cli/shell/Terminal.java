package dev.cairn.cli.shell;

import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * The process that a command runs in, so that tests can run commands without one.
 *
 * @param interactive whether a person is at both ends, so that prompts and colour make sense
 */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean interactive,
    Map<String, String> environment,
    Path workingDirectory) {

  public Optional<String> variable(String name) {
    String value = environment.getOrDefault(name, "");
    return value.isEmpty() ? Optional.empty() : Optional.of(value);
  }

  /** Whether this is the process's own terminal, in UTF-8, on a system that has stty. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isPosixConsole() {
    return interactive && in == System.in && File.separatorChar == '/';
  }

  boolean showsColour() {
    return takesEscapes() && variable("NO_COLOR").isEmpty();
  }

  /** The old Windows console, which sets neither variable, prints escape sequences as text. */
  public boolean takesEscapes() {
    String unnamed = File.separatorChar == '/' || variable("WT_SESSION").isPresent() ? "" : "dumb";
    return interactive && !variable("TERM").orElse(unnamed).equals("dumb");
  }
}
