package dev.cairn.cli.process;

import dev.cairn.files.Encoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The arguments as they were typed. On Windows, Java turns what the system's code page lacks into
 * question marks, and expands wildcards. So {@code cairn.cmd} passes the line in a variable.
 */
public final class TypedArguments {
  private static final String VARIABLE = "CAIRN_ARGUMENTS";
  private static final String REPLACEMENT = "\uFFFD";

  /** Half of a surrogate pair, which every use case refuses as garbled. */
  private static final String GARBLED = "\uDC00";

  private TypedArguments() {}

  public static List<String> arguments(String[] given, Map<String, String> environment) {
    if (given.length == 0) {
      return split(environment.getOrDefault(VARIABLE, ""));
    } else if (!String.join("", given).contains(REPLACEMENT) || arrivedWhole()) {
      return List.of(given);
    }
    return Stream.of(given).map(argument -> argument.replace(REPLACEMENT, GARBLED)).toList();
  }

  /** The JVM puts U+FFFD for bytes that it cannot decode, but a person may have typed one too. */
  private static boolean arrivedWhole() {
    if (!"UTF-8".equals(System.getProperty("sun.jnu.encoding"))) {
      return false;
    }
    try {
      return Encoding.UTF_8.fits(Files.readAllBytes(Path.of("/proc/self/cmdline")));
    } catch (IOException notLinux) {
      return true;
    }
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
