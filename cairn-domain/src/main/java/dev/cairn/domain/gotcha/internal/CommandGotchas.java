package dev.cairn.domain.gotcha.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.shell.internal.CommandPattern;
import dev.cairn.domain.shell.internal.NamedCommands;
import dev.cairn.domain.shell.internal.ShellCommand;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** Finds the gotchas whose symptom or cause names a command of a shell line. */
public final class CommandGotchas {
  private CommandGotchas() {}

  /** A line that already does what the fix says needs no telling. */
  public static List<Entry> about(String line, List<ShellCommand> commands, List<Entry> entries) {
    List<Entry> found = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.isGotcha() && namesAny(entry, commands) && !followsFix(line, entry)) {
        found.add(entry);
      }
    }
    return found;
  }

  private static boolean namesAny(Entry gotcha, List<ShellCommand> commands) {
    for (ShellCommand command : commands) {
      ShellCommand tool = command.behindRunner();
      boolean wrapped = tool.words().size() < command.words().size();
      // Going through the runner may be the very fix.
      if (names(gotcha, command)
          || (wrapped
              && !gotcha.instruction().contains(command.program())
              && names(gotcha, tool))) {
        return true;
      }
    }
    return false;
  }

  /** A cause speaks of tools in passing, so there a name alone is not enough. */
  private static boolean names(Entry gotcha, ShellCommand command) {
    return names(gotcha.subject(), command, 1) || names(gotcha.reason(), command, 2);
  }

  private static boolean names(String text, ShellCommand command, int fewestWords) {
    String program = command.program();
    String said = text.isEmpty() ? "" : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    if (program.isEmpty() || !said.contains(program)) {
      return false;
    }
    for (CommandPattern pattern : NamedCommands.of(program, withoutMessages(said, program))) {
      if (pattern.words().size() >= fewestWords
          && !NamedCommands.isVague(pattern)
          && pattern.matches(command)) {
        return true;
      }
    }
    return false;
  }

  /** A quoted error may name a tool that is its cure: "not formatted (gofmt)". */
  private static String withoutMessages(String text, String program) {
    String[] parts = text.split("\"", -1);
    for (int i = 1; i < parts.length - 1; i += 2) {
      parts[i] = parts[i].startsWith(program) ? parts[i] : "";
    }
    return String.join("\"", parts);
  }

  /** Whether the line has every option, variable and piece of code that only the fix has. */
  private static boolean followsFix(String line, Entry gotcha) {
    List<String> marks = new ArrayList<>();
    String[] parts = gotcha.instruction().split("`", -1);
    for (int i = 0; i < parts.length; i++) {
      for (String word : parts[i].split(" ", -1)) {
        String bare =
            word.endsWith(".") || word.endsWith(",") ? word.substring(0, word.length() - 1) : word;
        boolean marked =
            i % 2 == 1 || (bare.length() > 1 && (bare.startsWith("-") || bare.indexOf('=') > 0));
        if (marked && !gotcha.subject().contains(bare)) {
          marks.add(bare);
        }
      }
    }
    return !marks.isEmpty() && !Lists.any(marks, mark -> !line.contains(mark));
  }
}
