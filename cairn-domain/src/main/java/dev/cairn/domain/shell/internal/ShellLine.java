package dev.cairn.domain.shell.internal;

import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The commands that a line of shell runs: through chains, pipes, substitutions and launchers such
 * as {@code sudo}. What is only an argument, a comment or a program's input is none of them.
 */
public final class ShellLine {
  /** Stands for what only running the line would tell. No name has it. */
  static final String UNKNOWN = "$";

  static final int DEEPEST = 8;

  private static final int MOST_COMMANDS = 1000;
  private static final int LONGEST_LINE = 1 << 20;
  private static final int MOST_EXPANDED = 1 << 16;
  private static final Set<String> KEYWORDS =
      PlainWords.set("! { } if then elif else fi while until do done esac");
  private static final Set<String> DECLARATIONS = PlainWords.set("export local readonly declare");

  private final List<ShellCommand> commands = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();
  private final Deque<String> outerFolders = new ArrayDeque<>();
  private String folder = "";
  private int expanded;

  private ShellLine() {}

  /** In the order in which they start. A launcher is followed by what it launches. */
  public static List<ShellCommand> commandsOf(String text) {
    ShellLine line = new ShellLine();
    line.read(text.substring(0, Math.min(text.length(), LONGEST_LINE)), 0);
    return line.commands;
  }

  static boolean isAssignment(String word) {
    int equals = word.indexOf('=');
    for (int i = 0; i < equals; i++) {
      if (!Character.isLetterOrDigit(word.charAt(i)) && word.charAt(i) != '_') {
        return false;
      }
    }
    return equals > 0;
  }

  void read(String text, int depth) {
    if (depth <= DEEPEST) {
      new ShellScanner(text, 0, this, depth).scanAll();
    }
  }

  /** What the line itself has assigned to the name. */
  String variable(String name) {
    String value = variables.getOrDefault(name, UNKNOWN);
    expanded = Math.min(MOST_EXPANDED, expanded + value.length());
    return expanded < MOST_EXPANDED ? value : UNKNOWN;
  }

  void enterSubshell() {
    outerFolders.push(folder);
  }

  void leaveSubshell() {
    folder = outerFolders.pop();
  }

  void add(List<String> written, int depth) {
    int start = 0;
    while (start < written.size() && isPrefix(written.get(start))) {
      start++;
    }
    List<String> words = written.subList(start, written.size());
    if (words.isEmpty() || DECLARATIONS.contains(words.get(0))) {
      assign(written);
    } else if (words.get(0).equals("for") && words.size() > 3) {
      variables.put(words.get(1), String.join(" ", words.subList(3, words.size())));
    } else if (commands.size() < MOST_COMMANDS && depth <= DEEPEST) {
      run(words, depth);
    }
  }

  private void run(List<String> words, int depth) {
    enterSubshell();
    changeFolder(new ShellCommand(words, folder).folderOption());
    ShellCommand command = new ShellCommand(words, folder);
    commands.add(command);
    add(Launchers.commandIn(command), depth + 1);
    read(Launchers.scriptIn(command), depth + 1);
    leaveSubshell();
    switch (command.program()) {
      case "cd", "pushd" -> changeFolder(words.size() == 1 ? "~" : words.get(words.size() - 1));
      case "popd" -> changeFolder("-");
      default -> {}
    }
  }

  private void changeFolder(String target) {
    if (target.equals("-")) {
      folder = "";
    } else if (!target.isEmpty()) {
      boolean relative = "/~$".indexOf(target.charAt(0)) < 0;
      folder = Text.excerpt(relative && !folder.isEmpty() ? folder + "/" + target : target, 1000);
    }
  }

  private static boolean isPrefix(String word) {
    return KEYWORDS.contains(word) || isAssignment(word);
  }

  private void assign(List<String> words) {
    for (String word : words) {
      if (isAssignment(word)) {
        int equals = word.indexOf('=');
        variables.put(word.substring(0, equals), word.substring(equals + 1));
      }
    }
  }
}
