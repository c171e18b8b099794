package dev.cairn.domain.history.internal.content;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the project's own files, at the tip, that have certain lines or imports. Only a new probe
 * has all files read; for the others, those that changed since the last search will do.
 */
public final class TipSearch {
  /**
   * What to look for: a file with one of the extensions and {@code needed} of the marks.
   *
   * @param marks {@link Ids#hash} of lines, or {@link Imports#markOf} of modules
   */
  public record Probe(Set<String> extensions, Set<Long> marks, int needed) {}

  private String searched = Timeline.NOTHING;
  private Map<Probe, Set<String>> found = new HashMap<>();

  public static String extensionOf(String path) {
    return path.substring(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1);
  }

  public void update(Collection<Probe> probes, Timeline timeline) {
    found.keySet().retainAll(new HashSet<>(probes));
    if (!found.keySet().containsAll(probes)) {
      probes.forEach(probe -> found.put(probe, new HashSet<>()));
      searched = Timeline.NOTHING;
    }
    if (!found.isEmpty()) {
      timeline.changes(searched, timeline.tip()).ifPresent(changes -> search(changes, timeline));
    }
  }

  /** In the order of their paths. */
  public List<String> filesMatching(Probe probe) {
    return found.getOrDefault(probe, Set.of()).stream().sorted().toList();
  }

  private void search(List<FileChange> changes, Timeline timeline) {
    Set<String> changed = changes.stream().map(FileChange::path).collect(Collectors.toSet());
    Set<String> extensions = new HashSet<>();
    Map<Long, List<Probe>> byMark = new HashMap<>();
    found.forEach(
        (probe, paths) -> {
          paths.removeIf(changed::contains);
          extensions.addAll(probe.extensions);
          probe.marks.forEach(
              mark -> byMark.computeIfAbsent(mark, key -> new ArrayList<>()).add(probe));
        });
    for (FileChange change : changes) {
      String path = change.path();
      if (extensions.contains(extensionOf(path)) && isOwnCode(path)) {
        FileDiff.text(change.after(), timeline).ifPresent(text -> search(path, text, byMark));
      }
    }
    searched = timeline.tip();
  }

  private void search(String path, String text, Map<Long, List<Probe>> byMark) {
    Set<Long> marks = new HashSet<>();
    FileDiff.lines(text)
        .forEach(
            line -> {
              marks.add(Ids.hash(line));
              marks.addAll(Imports.marksIn(line));
            });
    Map<Probe, Integer> counts = new HashMap<>();
    marks.forEach(
        mark ->
            byMark
                .getOrDefault(mark, List.of())
                .forEach(probe -> counts.merge(probe, 1, Integer::sum)));
    counts.forEach(
        (probe, count) -> {
          if (count >= probe.needed
              && probe.extensions.contains(extensionOf(path))
              && SafeNames.isSafe(path)) {
            Objects.requireNonNull(found.get(probe)).add(path);
          }
        });
  }

  private static boolean isOwnCode(String path) {
    FileRole role = FileRole.of(path);
    return role != FileRole.DERIVED
        && role != FileRole.DOCUMENTATION
        && !SamplePaths.isSample(path);
  }
}
