package dev.cairn.cli.shell;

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

  boolean showsColour() {
    return interactive && variable("NO_COLOR").isEmpty() && !"dumb".equals(environment.get("TERM"));
  }
}
