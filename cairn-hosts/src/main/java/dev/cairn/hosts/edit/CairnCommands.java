package dev.cairn.hosts.edit;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells the commands that start Cairn, and knows them again in a file. */
public final class CairnCommands {

  /** The program of a file that others use too: it is found on PATH. */
  public static final String ON_PATH = "cairn";

  private static final String IF_PRESENT = "command -v cairn >/dev/null 2>&1 && ";
  private static final String OR_NOTHING = " || true";
  private static final String WORD = "('(?:[^']|'\\\\'')*'|\"[^\"]*\"|[^\\s'\"]+)";

  private static final Pattern IN_SCRIPT = Pattern.compile(WORD + " (?:hook|check) --");
  private static final Pattern HOOK =
      Pattern.compile(
          "(?:\\Q"
              + IF_PRESENT
              + "\\E)?"
              + WORD
              + " hook(?: --agent \\S+)?(?:\\Q"
              + OR_NOTHING
              + "\\E)?");

  private CairnCommands() {}

  /** A shell line that does nothing, and says nothing, where Cairn is not on PATH. */
  public static String ifPresent(String command) {
    return IF_PRESENT + command + OR_NOTHING;
  }

  /** The program of a hook's command, if that runs Cairn's hook and nothing else. */
  static Optional<String> hookProgram(String command) {
    Matcher hook = HOOK.matcher(command);
    return hook.matches()
        ? Optional.of(unquote(hook.group(1))).filter(CairnCommands::isCairn)
        : Optional.empty();
  }

  static List<String> scriptPrograms(String script) {
    return IN_SCRIPT.matcher(script).results().map(call -> unquote(call.group(1))).toList();
  }

  /** The program among a server's command and arguments, if they start Cairn's server. */
  static List<String> serverPrograms(List<String> words) {
    int mcp = words.indexOf("mcp");
    return mcp > 0 && isCairn(words.get(mcp - 1)) ? List.of(words.get(mcp - 1)) : List.of();
  }

  private static boolean isCairn(String program) {
    return program.startsWith(ON_PATH, program.replace('\\', '/').lastIndexOf('/') + 1);
  }

  private static String unquote(String word) {
    if (word.startsWith("'")) {
      return word.substring(1, word.length() - 1).replace("'\\''", "'");
    }
    return word.startsWith("\"") ? word.substring(1, word.length() - 1) : word;
  }
}
