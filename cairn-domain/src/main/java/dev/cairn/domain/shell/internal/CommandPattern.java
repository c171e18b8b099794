package dev.cairn.domain.shell.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The first words of a command, as a rule or a gotcha gives them. Its options may stand anywhere in
 * a command, since programs take them anywhere: {@code git push --force} is also {@code git push
 * origin --force}.
 */
public record CommandPattern(List<String> words) {
  /** Git's own options that take a value, and stand before its subcommand. */
  private static final Set<String> BEFORE_SUBCOMMAND = Set.of("-C", "-c");

  public CommandPattern {
    words = List.copyOf(words);
  }

  /** Empty unless the text is one command, with no variable, pipe or redirection. */
  public static Optional<CommandPattern> of(String text) {
    List<ShellCommand> commands = ShellLine.commandsOf(text);
    for (int i = 0; i < text.length(); i++) {
      if ("|&;<>$`()".indexOf(text.charAt(i)) >= 0) {
        return Optional.empty();
      }
    }
    return commands.isEmpty() || !text.strip().startsWith(commands.get(0).words().get(0))
        ? Optional.empty()
        : Optional.of(new CommandPattern(commands.get(0).words()));
  }

  public boolean matches(ShellCommand command) {
    if (!ShellCommand.plainName(words.get(0)).equals(command.program()) || command.isInquiry()) {
      return false;
    }
    List<String> operands = operandsOf(command);
    int next = 0;
    for (String word : words.subList(1, words.size())) {
      boolean found =
          Launchers.isOption(word)
              ? hasOption(command, word)
              : next < operands.size() && operands.get(next++).equals(word);
      if (!found) {
        return Collections.indexOfSubList(command.arguments(), words.subList(1, words.size())) == 0;
      }
    }
    return true;
  }

  private static boolean hasOption(ShellCommand command, String option) {
    for (String word : command.arguments()) {
      if (word.equals("--") && !option.equals(word)) {
        return false;
      } else if (word.equals(option) || word.startsWith(option + "=")) {
        return true;
      }
    }
    return false;
  }

  private static List<String> operandsOf(ShellCommand command) {
    List<String> operands = new ArrayList<>();
    String previous = "";
    for (String word : command.arguments()) {
      if (!Launchers.isOption(word)
          && !(operands.isEmpty() && BEFORE_SUBCOMMAND.contains(previous))) {
        operands.add(word);
      }
      previous = word;
    }
    return operands;
  }
}
