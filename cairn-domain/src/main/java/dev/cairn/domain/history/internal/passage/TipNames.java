package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names in the files at the tip. Each file is read once. */
final class TipNames {
  private final Timeline timeline;
  private final Map<String, Map<String, Integer>> byPath = new HashMap<>();

  TipNames(Timeline timeline) {
    this.timeline = timeline;
  }

  boolean has(String path) {
    return !namesIn(path).isEmpty();
  }

  boolean hasName(String name, List<String> paths) {
    return paths.stream().anyMatch(path -> namesIn(path).containsKey(name));
  }

  private Map<String, Integer> namesIn(String path) {
    return byPath.computeIfAbsent(
        path,
        unread -> {
          Map<String, Integer> names = new HashMap<>();
          FileDiff.text(timeline.blob(timeline.tip(), path), timeline)
              .ifPresent(text -> ChangedNames.count(text, names));
          return names;
        });
  }
}
