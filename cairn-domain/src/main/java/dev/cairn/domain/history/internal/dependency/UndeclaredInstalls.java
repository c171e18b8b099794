package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.repository.internal.FileRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * What a commit has the build fetch without declaring it: by a command, or as a package's extra.
 */
final class UndeclaredInstalls {
  private static final int FILES = 20;
  private static final Pattern FETCH =
      Pattern.compile("\\b(?:install|npx|pipx|uvx) ([^#&|;]++)|\\w\\[([\\w, -]++)]");

  private final List<String> fetched = new ArrayList<>();

  UndeclaredInstalls(List<FileChange> changes, Timeline timeline) {
    changes.stream()
        .filter(change -> !change.isDeletion() && FileRole.of(change.path()) == FileRole.BUILD)
        .limit(FILES)
        .forEach(
            change -> {
              List<String> before = fetchedIn(change.before(), timeline);
              fetchedIn(change.after(), timeline).stream()
                  .filter(it -> !before.contains(it))
                  .forEach(fetched::add);
            });
  }

  boolean provide(PackageName name) {
    return fetched.stream().anyMatch(name::isListedIn);
  }

  private static List<String> fetchedIn(String blob, Timeline timeline) {
    String text = blob.isEmpty() ? "" : timeline.text(blob).orElse("");
    return text.lines()
        .flatMap(line -> FETCH.matcher(line).results())
        .map(match -> Objects.requireNonNullElse(match.group(1), match.group(2)))
        .toList();
  }
}
