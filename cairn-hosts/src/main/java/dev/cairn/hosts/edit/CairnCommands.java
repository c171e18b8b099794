package dev.cairn.hosts.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells the commands that start Cairn, and knows them again in a file. */
public final class CairnCommands {

  /** The program of a file that others use too: it is found on PATH. */
  public static final String ON_PATH = "cairn";

  private static final String IF_PRESENT = "command -v cairn >/dev/null 2>&1 && ";
  private static final String OR_NOTHING = " || true";
  private static final String AND_SUCCEED = "; exit 0";

  /** PowerShell takes what stands between these two for a comment, and a POSIX shell the rest. */
  private static final String POSIX_PART = "echo `# <#` >/dev/null; ";

  private static final String POWERSHELL_PART =
      AND_SUCCEED + " #> | Out-Null; if (Get-Command cairn -ErrorAction Ignore) { ";

  private static final String WORD = "('(?:[^']|'\\\\''|'')*+'|\"[^\"]*\"|[^\\s'\"]+)";

  private static final Pattern IN_SCRIPT = Pattern.compile(WORD + " (?:hook|check) --");

  /** Cairn's hook, with any variables and options that a user gave it. */
  private static final Pattern HOOK =
      Pattern.compile(
          "(?:\\Q"
              + POSIX_PART
              + "\\E)?(?:\\Q"
              + IF_PRESENT
              + "\\E|& )?"
              + "(?<variables>(?:env )?(?:\\w+="
              + WORD
              + " ){0,9})(?<program>"
              + WORD
              + ") hook"
              + "(?<agent> --agent [\\w-]+)?(?<options>(?: (?:-C|--agent) "
              + WORD
              + "){0,2})(?:\\Q"
              + OR_NOTHING
              + "\\E|\\Q"
              + POWERSHELL_PART
              + "\\E[^{}]*+}"
              + AND_SUCCEED
              + "|"
              + AND_SUCCEED
              + ")?");

  private CairnCommands() {}

  /** A shell line that does nothing, and says nothing, where Cairn is not on PATH. */
  public static String ifPresent(String command) {
    return IF_PRESENT + command + OR_NOTHING;
  }

  /** The same, as one line that both a POSIX shell and PowerShell run. */
  public static String ifPresentInEitherShell(String command) {
    return inEitherShell("", command);
  }

  /** Some hosts deny a tool when its hook fails, as it does once Cairn has been moved. */
  public static String neverFailing(String command) {
    return command + OR_NOTHING;
  }

  public static String neverFailingInPowerShell(String program, String arguments) {
    return "& '" + program.replace("'", "''") + "'" + arguments + AND_SUCCEED;
  }

  private static String inEitherShell(String variables, String command) {
    return POSIX_PART
        + IF_PRESENT
        + variables
        + command
        + POWERSHELL_PART
        + command
        + " }"
        + AND_SUCCEED;
  }

  /** The program of a hook's command, if that runs Cairn's hook and nothing else. */
  static Optional<String> hookProgram(String command) {
    Matcher hook = HOOK.matcher(command);
    return hook.matches()
        ? Optional.of(unquote(hook.group("program"))).filter(CairnCommands::isCairn)
        : Optional.empty();
  }

  /** The wanted command of a hook, with what the user added to the present one. */
  static String updatedHook(String present, String wanted) {
    Matcher old = HOOK.matcher(present);
    Matcher fresh = HOOK.matcher(wanted);
    if (!old.matches() || !fresh.matches()) {
      return wanted;
    }
    String agent =
        old.group("options").contains("--agent")
            ? ""
            : Objects.requireNonNullElse(fresh.group("agent"), "");
    String command = fresh.group("program") + " hook" + agent + old.group("options");
    if (wanted.startsWith(POSIX_PART)) {
      return inEitherShell(old.group("variables"), command);
    }
    return wanted.substring(0, fresh.start("program"))
        + old.group("variables")
        + command
        + wanted.substring(fresh.end("options"));
  }

  /**
   * The wanted words of a server, with the options that the present ones have. Only a folder that
   * the install itself chose replaces those.
   */
  static List<String> updatedServer(List<String> present, List<?> wanted) {
    List<String> words = new ArrayList<>(wanted.stream().map(String::valueOf).toList());
    List<String> options = words.subList(words.indexOf("mcp") + 1, words.size());
    List<String> own = present.subList(present.indexOf("mcp") + 1, present.size());
    if (present.contains("mcp")
        && words.contains("mcp")
        && !own.isEmpty()
        && (options.isEmpty() || options.get(options.size() - 1).startsWith("${"))) {
      options.clear();
      options.addAll(own);
    }
    return words;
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
      return word.substring(1, word.length() - 1).replace("'\\''", "'").replace("''", "'");
    }
    return word.startsWith("\"") ? word.substring(1, word.length() - 1) : word;
  }
}
