package dev.cairn.domain.trail.internal;

import dev.cairn.domain.shell.internal.ShellCommand;
import dev.cairn.domain.shell.internal.ShellLine;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What a trail needs to know of a shell line and of its output. It is a guess, and decides little.
 */
final class Commands {
  /** These fail when they find nothing, and succeed without mending anything. */
  private static final Set<String> LOOKUPS =
      PlainWords.set(
          "[ awk cat cd command diff echo export file find grep head jq ls nl printf pwd rg sed set"
              + " sleep sort stat tail tee test tree true type wc which");

  private static final Set<String> GIT_LOOKUPS =
      PlainWords.set("blame branch cat-file diff grep log ls-files ls-tree rev-parse show status");

  private static final List<String> TROUBLE =
      List.of(
          "not found",
          "no such",
          "denied",
          "cannot",
          "could not",
          "unable",
          "unknown",
          "invalid",
          "fatal",
          "panic",
          "exception",
          "error",
          "err!",
          "fail");

  private static final int MOST_ACTIONS = 8;
  private static final int LINES_SEARCHED = 200;

  private Commands() {}

  /** The program and verb of each command in the line that does more than look. */
  static List<String> actions(String line) {
    List<String> actions = Lists.map(ShellLine.commandsOf(line), Commands::action);
    actions.removeIf(String::isEmpty);
    return Lists.first(actions, MOST_ACTIONS);
  }

  /** Whether the line may succeed though its work fails, as it does with {@code | tail}. */
  static boolean hidesFailure(String line) {
    boolean acted = false;
    for (ShellCommand command : ShellLine.commandsOf(line)) {
      if (acted && action(command).isEmpty()) {
        return true;
      }
      acted |= !action(command).isEmpty();
    }
    return false;
  }

  /** The line of a failed command's output that is likeliest to say what went wrong. */
  static String errorIn(String output) {
    List<String> lines =
        Lists.filter(
            List.of(output.split("\n", LINES_SEARCHED)),
            line -> !line.isBlank() && !line.toLowerCase(Locale.ROOT).startsWith("exit code"));
    List<String> lower = Lists.map(lines, line -> line.toLowerCase(Locale.ROOT));
    for (String sign : TROUBLE) {
      for (int at = 0; at < lines.size(); at++) {
        if (lower.get(at).contains(sign) && !isCode(lines.get(at))) {
          return lines.get(at);
        }
      }
    }
    return lines.isEmpty() ? "" : lines.get(0);
  }

  /** Tools quote the source around an error, where any of those words may stand. */
  private static boolean isCode(String line) {
    String end = line.stripTrailing();
    return end.endsWith("{") || (end.endsWith(")") && end.contains("(\""));
  }

  private static String action(ShellCommand command) {
    List<String> arguments = command.arguments();
    int first = !arguments.isEmpty() && arguments.get(0).equals("-C") ? 2 : 0;
    String verb = first < arguments.size() ? arguments.get(first) : "";
    boolean looks =
        LOOKUPS.contains(command.program())
            || (command.program().equals("git") && GIT_LOOKUPS.contains(verb));
    boolean runsScript =
        List.of("run", "exec", "-m").contains(verb) && first + 1 < arguments.size();
    String script = runsScript ? " " + arguments.get(first + 1) : "";
    return looks ? "" : command.program() + " " + verb + script;
  }
}
