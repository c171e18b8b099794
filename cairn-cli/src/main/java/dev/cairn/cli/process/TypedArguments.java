package dev.cairn.cli.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The arguments as they were typed. On Windows, Java turns what the system's code page lacks into
 * question marks, and expands wildcards. So {@code cairn.cmd} passes the line in a variable.
 */
public final class TypedArguments {
  private static final String VARIABLE = "CAIRN_ARGUMENTS";

  private TypedArguments() {}

  public static List<String> arguments(String[] given, Map<String, String> environment) {
    return given.length > 0 ? List.of(given) : split(environment.getOrDefault(VARIABLE, ""));
  }

  /** Follows Microsoft's C runtime, for which other programs quote. */
  private static List<String> split(String line) {
    List<String> arguments = new ArrayList<>();
    int at = 0;
    while (at < line.length()) {
      if (isBlank(line.charAt(at))) {
        at++;
      } else {
        StringBuilder argument = new StringBuilder();
        at = read(line, at, argument);
        arguments.add(argument.toString());
      }
    }
    return arguments;
  }

  /** Reads the argument that starts at {@code start}, and returns where it ends. */
  private static int read(String line, int start, StringBuilder argument) {
    boolean quoted = false;
    int backslashes = 0;
    int at = start;
    for (; at < line.length() && (quoted || !isBlank(line.charAt(at))); at++) {
      char c = line.charAt(at);
      if (c != '"') {
        argument.append(c);
      } else {
        // Before a quote, two backslashes stand for one, and an odd one escapes the quote.
        argument.setLength(argument.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          argument.append('"');
        } else if (quoted && line.startsWith("\"\"", at)) {
          argument.append('"');
          at++;
        } else {
          quoted = !quoted;
        }
      }
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return at;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }
}
