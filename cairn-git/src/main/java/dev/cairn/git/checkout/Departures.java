package dev.cairn.git.checkout;

import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Glob;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells what became of paths: from the disk if it can, then from the cache, and last from Git. */
final class Departures {

  /** The answer for a pattern that matches a file in HEAD, as in a sparse checkout. */
  static final List<String> TRACKED = List.of("tracked");

  /** The answer for a pattern that no commit is known to have removed. */
  static final List<String> UNRECORDED = List.of();

  private static final String NAME = "departures";

  private final Path projectDir;
  private final Cache cache;
  private final String state;
  private final Disk disk;

  /** The state is HEAD's commit, a space and the history's depth; empty without a commit. */
  Departures(Path projectDir, Cache cache, String state) {
    this.projectDir = projectDir;
    this.cache = cache;
    this.state = state;
    this.disk = new Disk(projectDir);
  }

  /** The answer for a pattern that a commit removed. */
  static List<String> removedBy(String commit, long seconds, List<String> renamedTo) {
    List<String> answer = new ArrayList<>(List.of(commit, Long.toString(seconds)));
    answer.addAll(renamedTo);
    return answer;
  }

  Map<String, Departure> of(Set<String> patterns) {
    Map<String, String> cleanByDoubtful = new HashMap<>();
    for (String pattern : patterns) {
      // Most paths are clean and present, so they skip everything else.
      String clean = disk.holdsFile(pattern) ? "" : clean(pattern);
      if (!clean.isEmpty() && (clean.equals(pattern) || !disk.holdsFile(clean))) {
        cleanByDoubtful.put(pattern, clean);
      }
    }
    Map<String, Departure> departures = new HashMap<>();
    if (cleanByDoubtful.isEmpty()) {
      return departures;
    }
    Map<String, List<String>> answers = answers(cleanByDoubtful.values());
    for (Map.Entry<String, String> doubtful : cleanByDoubtful.entrySet()) {
      String clean = doubtful.getValue();
      List<String> answer = state.isEmpty() ? UNRECORDED : answers.getOrDefault(clean, TRACKED);
      boolean left =
          answer.size() == TRACKED.size()
              || (Glob.hasWildcard(clean) && !disk.matching(clean).isEmpty());
      if (!left) {
        departures.put(doubtful.getKey(), departure(answer));
      }
    }
    return departures;
  }

  /** Without a line number; empty for what is no path below the project's folder. */
  private static String clean(String pattern) {
    String path = Glob.cleanPath(pattern);
    if (path.equals(".") || path.contains("//") || !Glob.staysInside(path)) {
      return "";
    }
    int line = Math.max(path.indexOf(':'), path.indexOf("#L"));
    boolean numbered = line > 0 && Character.isDigit(path.charAt(path.length() - 1));
    return numbered ? path.substring(0, line) : path;
  }

  private Map<String, List<String>> answers(Collection<String> patterns) {
    if (state.isEmpty()) {
      return Map.of();
    }
    Answers earlier = Answers.read(cache, NAME);
    Answers current = earlier.validFor(state);
    Set<String> open = new HashSet<>();
    for (String pattern : patterns) {
      if (!current.byQuestion().containsKey(pattern)) {
        open.add(pattern);
      }
    }
    if (!open.isEmpty()) {
      search(open, earlier)
          .ifPresent(
              found -> {
                current.byQuestion().putAll(found);
                current.write(cache, NAME);
              });
    }
    return current.byQuestion();
  }

  /** Answers for an earlier HEAD are all carried forward, which spares a walk through history. */
  private Optional<Map<String, List<String>>> search(Set<String> open, Answers earlier) {
    int space = state.indexOf(' ');
    boolean carried =
        !earlier.state().equals(state) && earlier.state().endsWith(state.substring(space));
    String base = carried ? earlier.state().substring(0, earlier.state().indexOf(' ')) : "";
    Map<String, List<String>> known = carried ? earlier.byQuestion() : Map.of();
    return Snapshot.ask(
        projectDir,
        state.substring(0, space),
        snapshot -> new DepartureSearch(snapshot).answer(open, base, known));
  }

  private static Departure departure(List<String> answer) {
    return answer.isEmpty()
        ? Departure.UNRECORDED
        : new Departure(
            answer.get(0),
            Instant.ofEpochSecond(Long.parseLong(answer.get(1))),
            answer.subList(2, answer.size()));
  }
}
