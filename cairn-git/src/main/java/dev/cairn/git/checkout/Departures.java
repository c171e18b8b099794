package dev.cairn.git.checkout;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Glob;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells what became of paths: from the disk if it can, then from the cache, and last from Git. */
final class Departures {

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
    Map<String, Optional<Departure>> answers = answers(cleanByDoubtful.values());
    Optional<Departure> unanswered =
        Optional.of(Departure.UNRECORDED).filter(it -> state.isEmpty());
    cleanByDoubtful.forEach(
        (pattern, clean) ->
            answers
                .getOrDefault(clean, unanswered)
                .filter(it -> !Glob.hasWildcard(clean) || disk.matching(clean).isEmpty())
                .ifPresent(departure -> departures.put(pattern, departure)));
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

  /** An empty answer is for a pattern that matches a file in HEAD, as in a sparse checkout. */
  private Map<String, Optional<Departure>> answers(Collection<String> patterns) {
    Codec<Departure> codec =
        Codec.of(
            (out, it) -> out.text(it.commit()).time(it.at()).texts(it.renamedTo()),
            in -> new Departure(in.text(), in.time(), in.texts()));
    AnswerCache<Optional<Departure>> cached =
        new AnswerCache<>(cache, "departures", codec.optional());
    Set<String> open = new HashSet<>(patterns);
    open.removeAll(cached.at(state).keySet());
    if (!open.isEmpty() && !state.isEmpty()) {
      search(open, cached).ifPresent(found -> cached.add(state, found));
    }
    return cached.at(state);
  }

  /** Answers for an earlier HEAD are all carried forward, which spares a walk through history. */
  private Optional<Map<String, Optional<Departure>>> search(
      Set<String> open, AnswerCache<Optional<Departure>> cached) {
    int space = state.indexOf(' ');
    String earlier = cached.state();
    boolean carried = !earlier.equals(state) && earlier.endsWith(state.substring(space));
    String base = carried ? earlier.substring(0, earlier.indexOf(' ')) : "";
    return Snapshot.ask(
        projectDir,
        state.substring(0, space),
        at -> new DepartureSearch(at).answer(open, base, carried ? cached.at(earlier) : Map.of()));
  }
}
