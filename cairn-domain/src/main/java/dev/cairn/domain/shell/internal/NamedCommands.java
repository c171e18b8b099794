package dev.cairn.domain.shell.internal;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the commands that a sentence names, in backticks or not. */
public final class NamedCommands {
  /** Programs that do too many things for their name alone to say which. */
  private static final Set<String> WITH_SUBCOMMANDS =
      PlainWords.set(
          "apt apt-get aws brew bun bundle cargo composer deno docker dotnet flutter gcloud gem gh git"
              + " go gradle gradlew helm just kubectl make mise mix mvn mvnw node npm npx pip pnpm"
              + " poetry python rails rake terraform uv yarn");

  /** Words after which the next one says what is run. */
  private static final Set<String> RUNNERS =
      PlainWords.set("run exec compose mod tool pip pr -m -c");

  /** Programs that are known by their name alone. */
  private static final Set<String> TOOLS =
      PlainWords.set(
          "alembic cmake eslint gofmt golangci-lint jest mypy prettier psql pytest rspec rsync rubocop"
              + " ruff sudo tox tsc vitest webpack");

  /** What follows a program in a sentence that is about it, and names no subcommand. */
  private static final Set<String> PROSE =
      PlainWords.set(
          "a again and are as at because but by can cannot commands crashes directly does doesn't"
              + " fails for from hangs has here in instead is it needs not of on or sure that the"
              + " this to was when will with without");

  private static final int LONGEST_GUESS = 4;

  private NamedCommands() {}

  /** The commands of programs that are well known, or that the text marks as such. */
  public static List<CommandPattern> in(String text) {
    return named(text, "");
  }

  /** The commands of one program, which is known to be one because it is about to run. */
  public static List<CommandPattern> of(String program, String text) {
    return Lists.filter(
        named(text, program), it -> ShellCommand.plainName(it.words().get(0)).equals(program));
  }

  /** Whether the pattern names a program that does many things, and not which of them. */
  public static boolean isVague(CommandPattern pattern) {
    return pattern.words().size() == 1
        && WITH_SUBCOMMANDS.contains(ShellCommand.plainName(pattern.words().get(0)));
  }

  private static List<CommandPattern> named(String text, String running) {
    List<CommandPattern> patterns = new ArrayList<>();
    String[] parts = text.split("`", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 0) {
        readProse(wordsOf(parts[i]), running, patterns);
      } else {
        readCode(parts[i], running, patterns);
      }
    }
    return patterns;
  }

  private static void readCode(String code, String running, List<CommandPattern> patterns) {
    for (ShellCommand command : ShellLine.commandsOf(code)) {
      if (isProgram(command.words(), running) || command.program().equals(running)) {
        patterns.add(new CommandPattern(command.words()));
        return;
      }
    }
  }

  private static void readProse(List<String> words, String running, List<CommandPattern> patterns) {
    int at = 0;
    while (at < words.size()) {
      List<String> rest = words.subList(at, words.size());
      boolean named = isProgram(rest, running) || rest.get(0).equals(running);
      int length = named ? lengthOfCommand(rest) : 0;
      if (named && (length > 1 || isNoWord(rest.get(0)))) {
        patterns.add(new CommandPattern(rest.subList(0, length)));
      }
      at += Math.max(1, length);
    }
  }

  private static boolean isProgram(List<String> words, String running) {
    String name = ShellCommand.plainName(words.get(0));
    return WITH_SUBCOMMANDS.contains(name)
        || TOOLS.contains(name)
        || (isScript(words.get(0)) && (running.isEmpty() || name.equals(running)))
        || (words.size() > 1 && isOption(words.get(1)) && !name.isEmpty() && !isOption(name));
  }

  /** "make", "go" and "find" are words too. */
  private static boolean isNoWord(String program) {
    return isScript(program)
        || program.indexOf('-') > 0
        || TOOLS.contains(program)
        || List.of("npm", "pnpm", "yarn", "pip").contains(program);
  }

  private static boolean isScript(String word) {
    return word.startsWith("./") || word.endsWith(".sh");
  }

  private static int lengthOfCommand(List<String> words) {
    String program = ShellCommand.plainName(words.get(0));
    boolean wantsOperand = WITH_SUBCOMMANDS.contains(program);
    if (!wantsOperand && !isNoWord(words.get(0)) && !OrdinaryWords.contains(program)) {
      return lengthBeforeVerb(words);
    }
    int length = 1;
    for (; length < words.size(); length++) {
      String word = words.get(length);
      if (!isOption(word) && (!wantsOperand || word.isEmpty() || PROSE.contains(word))) {
        break;
      }
      wantsOperand = RUNNERS.contains(word);
    }
    return length;
  }

  /** Of a program that is not known, the command lasts until "hangs" or "fails". */
  private static int lengthBeforeVerb(List<String> words) {
    int length = 1;
    while (length < Math.min(words.size(), LONGEST_GUESS) && !isProse(words.get(length))) {
      length++;
    }
    return length;
  }

  private static boolean isProse(String word) {
    return word.isEmpty() || PROSE.contains(word) || (word.endsWith("s") && !isOption(word));
  }

  private static boolean isOption(String word) {
    return Launchers.isOption(word)
        && Character.isLetter(word.charAt(word.startsWith("--") && word.length() > 2 ? 2 : 1));
  }

  /** An empty word stands where punctuation or another script ends what may be a command. */
  private static List<String> wordsOf(String prose) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= prose.length(); i++) {
      char c = i < prose.length() ? prose.charAt(i) : ' ';
      boolean lastOfWord = i + 1 >= prose.length() || prose.charAt(i + 1) == ' ';
      boolean stop =
          c > '~'
              || ",;()\"!?".indexOf(c) >= 0
              || (".:'".indexOf(c) >= 0 && lastOfWord)
              || (c == '\'' && i == start);
      if (c == ' ' || stop) {
        if (i > start) {
          words.add(prose.substring(start, i));
        }
        if (stop) {
          words.add("");
        }
        start = i + 1;
      }
    }
    return words;
  }
}
