package dev.cairn.domain.trail.internal.passage;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Takes this machine out of a text: a path in the project becomes relative, and one in anybody's
 * home folder starts with {@code ~}.
 *
 * @param roots the project's folder in each worktree
 */
public record PrivatePaths(List<String> roots, String userHome) {
  private static final String START = "(?<![\\w.~-])";
  private static final String END = "(?![\\w-])";

  private static final Pattern HOME =
      Pattern.compile(
          START
              + "(?:(?:/var)?/home/|(?:(?:/mnt|/cygdrive)?/[a-z])?/Users/|[A-Za-z]:[/\\\\]Users[/\\\\])[\\w.-]*\\w");

  public String without(String text) {
    String rest = text;
    for (String root : roots.stream().sorted(Comparator.reverseOrder()).toList()) {
      rest = replace(rest, root, "[/\\\\](?=\\S)", "");
      rest = replace(rest, root, END, ".");
    }
    return HOME.matcher(replace(rest, userHome, END, "~")).replaceAll("~");
  }

  private static String replace(String text, String folder, String followedBy, String with) {
    return folder.length() < 2
        ? text
        : text.replaceAll(START + Pattern.quote(folder) + followedBy, with);
  }
}
