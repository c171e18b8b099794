package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.sources.evidence.config.ToolFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns linters' globs into Cairn's simpler ones, and their regular expressions into names. */
final class Patterns {
  private static final int MOST_CHOICES = 64;
  private static final int LONGEST = 500;
  private static final Pattern BRACES = Pattern.compile("\\{([^{}]*+)}()");
  private static final Pattern GROUP =
      Pattern.compile("(?<!\\\\)\\((?:\\?:)?+([^()?]*+)(?<!\\\\)\\)(\\??)");
  private static final Pattern EXTENDED_GLOB =
      Pattern.compile("\\*?(?:[?*+@!]\\([^()]*+\\))++\\*?");
  private static final Pattern PADDING = Pattern.compile("\\\\[bQE]|\\\\s[*+]?|\\.[*+]|[$^;]");
  private static final Pattern SYMBOL =
      Pattern.compile(" *+(?:(?:import|static|new) ++)*+[.@]?([a-zA-Z][\\w./-]+\\w)[ .<>()]*+");

  private Patterns() {}

  /** The files that globs in the settings stand for; without any, all in the settings' folder. */
  static List<String> scope(ToolFile file, List<String> globs) {
    String folder = file.path().substring(0, file.path().lastIndexOf('/') + 1);
    if (globs.isEmpty()) {
      return folder.isEmpty() || folder.startsWith(".") ? List.of() : List.of(folder + "**");
    }
    List<String> scope = new ArrayList<>();
    for (String glob : globs) {
      for (String choice : choices(glob, BRACES, ",")) {
        String plain =
            Glob.cleanPath(
                EXTENDED_GLOB.matcher(choice).replaceAll("*").replaceAll("\\[[^]\\[]++]", "?"));
        scope.add(folder + (Glob.hasWildcard(plain) && !plain.contains("/") ? "**/" : "") + plain);
      }
    }
    return scope.stream().distinct().toList();
  }

  static List<String> affirmed(List<String> globs) {
    return Lists.filter(globs, glob -> !glob.startsWith("!"));
  }

  static List<String> negated(List<String> globs) {
    return Lists.map(Lists.filter(globs, glob -> glob.startsWith("!")), glob -> glob.substring(1));
  }

  /** The symbols that a regular expression spells out; none where it does more than that. */
  static List<String> symbolsIn(String regex) {
    List<String> symbols = new ArrayList<>();
    for (String choice : choices(regex, GROUP, "\\|")) {
      for (String branch : choice.contains("(?") ? new String[0] : choice.split("\\|", -1)) {
        Matcher symbol =
            SYMBOL.matcher(PADDING.matcher(branch).replaceAll(" ").replaceAll("\\\\(?=\\W)", ""));
        if (symbol.matches()) {
          symbols.add(symbol.group(1));
        }
      }
    }
    return symbols;
  }

  /** Every way to choose in the pattern's groups, up to a limit. */
  private static List<String> choices(String pattern, Pattern group, String separator) {
    List<String> choices = new ArrayList<>(List.of(pattern));
    int at = 0;
    while (at < choices.size() && choices.size() < MOST_CHOICES && pattern.length() < LONGEST) {
      String choice = choices.get(at);
      Matcher found = group.matcher(choice);
      if (found.find()) {
        List<String> options =
            Lists.concat(
                found.group(2).isEmpty() ? List.of() : List.of(""),
                List.of(found.group(1).split(separator, -1)));
        choices.remove(at);
        choices.addAll(
            at,
            Lists.map(
                options,
                it -> choice.substring(0, found.start()) + it + choice.substring(found.end())));
      } else {
        at++;
      }
    }
    return choices;
  }
}
