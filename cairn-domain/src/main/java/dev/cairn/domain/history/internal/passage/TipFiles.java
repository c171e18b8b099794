package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files at the tip. Each is read once. */
final class TipFiles {
  private final Timeline timeline;
  private final Map<String, String> texts = new HashMap<>();

  TipFiles(Timeline timeline) {
    this.timeline = timeline;
  }

  boolean has(String path) {
    return !timeline.blob(timeline.tip(), path).isEmpty();
  }

  boolean haveName(String name, List<String> paths) {
    return paths.stream().anyMatch(path -> CodeWords.has(textOf(path), name));
  }

  private String textOf(String path) {
    return texts.computeIfAbsent(
        path, unread -> FileDiff.text(timeline.blob(timeline.tip(), path), timeline).orElse(""));
  }
}
