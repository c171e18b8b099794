package dev.cairn.runtime.project;

import dev.cairn.domain.project.Registration;
import dev.cairn.domain.text.Message;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What to say of projects that have lost their folder, or their row in the index. */
final class StrandedProjects {
  private static final int NAMED = 3;
  private static final int SHORTEST_STEM = 3;

  private StrandedProjects() {}

  static boolean is(Registration project) {
    return !new File(project.path()).isDirectory();
  }

  /** Names the most recently registered of them, each with the command that attaches it again. */
  static List<Message> hints(List<Registration> registered) {
    List<Message> hints = new ArrayList<>();
    for (int at = registered.size() - 1; at >= 0 && hints.size() < NAMED; at--) {
      Registration project = registered.get(at);
      if (is(project)) {
        hints.add(
            Message.of(
                "The folder of {0} ({1}) is gone; if it is this one, run `cairn init --name {0}` here.",
                project.slug(), project.path()));
      }
    }
    return hints;
  }

  static Message replaced(Registration project) {
    return Message.of(
        "{1} holds a different repository than the one that {0} was set up in, so that project's memory is not served. Run `cairn init` to start a new project, or `cairn init --name {0}` if it is the same one.",
        project.slug(), project.path());
  }

  static Message lost(String slug) {
    return Message.of(
        "The project {0} was set up in this folder and still has its files, but index.json no longer lists it. Attach it again with `cairn init --name {0}`.",
        slug);
  }

  /** For home folders of which nothing says whose they were. */
  static List<Message> unlisted(List<String> slugs) {
    return slugs.stream()
        .limit(NAMED)
        .map(
            slug ->
                Message.of(
                    "index.json does not list {0}, which still has its files; if it is this project, run `cairn init --name {0}` here.",
                    slug))
        .toList();
  }

  /** The projects whose name or folder is like one of these names, as shop is like shop-v2. */
  static List<Registration> resembling(List<Registration> registered, List<String> names) {
    return registered.stream()
        .filter(
            project ->
                names.stream()
                    .anyMatch(
                        name ->
                            areAlike(name, project.name())
                                || areAlike(name, new File(project.path()).getName())))
        .toList();
  }

  static boolean areAlike(String one, String other) {
    String first = letters(one);
    String second = letters(other);
    return Math.min(first.length(), second.length()) < SHORTEST_STEM
        ? !first.isEmpty() && first.equals(second)
        : first.contains(second) || second.contains(first);
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
