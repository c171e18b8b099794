package dev.cairn.domain.shell.internal;

import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Set;

/**
 * Programs that start another as it would run by itself. A project's runner, such as {@code uv
 * run}, does not count as one: going through it is often just what a rule asks for.
 */
final class Launchers {
  private static final Set<String> SHELLS =
      PlainWords.set("sh bash zsh dash ksh fish pwsh powershell cmd");

  private Launchers() {}

  /** The words of the command that this one launches, if any. */
  static List<String> commandIn(ShellCommand command) {
    List<String> arguments = command.arguments();
    return switch (command.program()) {
      case "sudo", "doas" -> afterOptions(arguments, " -u -g -h -p -C -D --user ");
      case "env" -> afterOptions(arguments, " -u -C ");
      case "xargs" -> afterOptions(arguments, " -I -n -P -L -d ");
      case "nice", "watch" -> afterOptions(arguments, " -n ");
      case "time", "nohup", "exec", "corepack", "stdbuf" -> afterOptions(arguments, "");
      case "timeout" -> withoutFirst(afterOptions(arguments, " -k -s "));
      case "command" -> arguments.isEmpty() || isOption(arguments.get(0)) ? List.of() : arguments;
      case "python", "py" -> pipIn(arguments);
      default -> List.of();
    };
  }

  /** The words of the tool that a project's runner is to start, if any. */
  static List<String> toolIn(ShellCommand command) {
    List<String> rest = afterOptions(command.arguments(), "");
    return switch (command.program()) {
      case "npx", "bunx", "uvx" -> rest;
      case "python" -> command.arguments().indexOf("-m") == 0 ? rest : List.of();
      case "uv", "poetry", "pipenv" -> rest.indexOf("run") == 0 ? withoutFirst(rest) : List.of();
      case "bundle", "npm", "pnpm" -> rest.indexOf("exec") == 0 ? withoutFirst(rest) : List.of();
      default -> List.of();
    };
  }

  /** The shell text that the command is given to run, or nothing. */
  static String scriptIn(ShellCommand command) {
    List<String> arguments = command.arguments();
    if (command.program().equals("eval")) {
      return String.join(" ", arguments);
    }
    for (int i = 0; SHELLS.contains(command.program()) && i + 1 < arguments.size(); i++) {
      String option = arguments.get(i);
      if (option.equalsIgnoreCase("/c") || option.equalsIgnoreCase("-command")) {
        return String.join(" ", arguments.subList(i + 1, arguments.size()));
      } else if (isOption(option) && !option.startsWith("--") && option.endsWith("c")) {
        return arguments.get(i + 1);
      }
    }
    return "";
  }

  /** Whether the words start a shell that has no script but its input. */
  static boolean runsItsInput(List<String> words) {
    return !words.isEmpty()
        && SHELLS.contains(ShellCommand.plainName(words.get(0)))
        && afterOptions(withoutFirst(words), "").isEmpty();
  }

  static boolean isOption(String word) {
    return word.length() > 1 && word.charAt(0) == '-';
  }

  private static List<String> pipIn(List<String> arguments) {
    List<String> module = afterOptions(arguments, "");
    return arguments.contains("-m") && module.indexOf("pip") == 0 ? module : List.of();
  }

  /** {@code valued} are the options that take the next word, each between spaces. */
  private static List<String> afterOptions(List<String> words, String valued) {
    int at = 0;
    while (at < words.size() && isOption(words.get(at))) {
      at += valued.contains(" " + words.get(at) + " ") ? 2 : 1;
    }
    return words.subList(Math.min(at, words.size()), words.size());
  }

  private static List<String> withoutFirst(List<String> words) {
    return words.subList(Math.min(1, words.size()), words.size());
  }
}
