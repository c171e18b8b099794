package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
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
              + " sleep sort stat tail test tree type wc which");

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

  private static final int LINES_SEARCHED = 200;

  private Commands() {}

  /** The first two words of each command in the line that does more than look. */
  static List<String> actions(String line) {
    List<String> actions = new ArrayList<>();
    int heredoc = line.indexOf("<<");
    String commands = heredoc < 0 ? line : line.substring(0, heredoc);
    for (String chained : commands.replace("&&", ";").replace("||", ";").split(";", -1)) {
      String piped = chained.split("\\|", -1)[0];
      List<String> words = Lists.filter(List.of(piped.split(" ", -1)), word -> !word.isEmpty());
      while (!words.isEmpty() && words.get(0).contains("=")) {
        words.remove(0);
      }
      if (words.size() > 3 && words.get(0).equals("git") && words.get(1).equals("-C")) {
        words.subList(1, 3).clear();
      }
      if (!words.isEmpty() && !onlyLooks(words)) {
        actions.add(String.join(" ", Lists.first(words, 2)));
      }
    }
    return actions;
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
        if (lower.get(at).contains(sign)) {
          return lines.get(at);
        }
      }
    }
    return lines.isEmpty() ? "" : lines.get(0);
  }

  private static boolean onlyLooks(List<String> words) {
    return LOOKUPS.contains(words.get(0))
        || (words.get(0).equals("git") && words.size() > 1 && GIT_LOOKUPS.contains(words.get(1)));
  }
}
