package dev.cairn.git.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.store.Cache;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.InMemoryCache;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's history, read by a miner that keeps its cache between scans. */
final class Mined {
  private final HistoryMiner historyMiner;

  Mined(Path project) {
    historyMiner = historyMiner(project, new InMemoryCache());
  }

  static HistoryMiner historyMiner(Path project, Cache cache) {
    return new HistoryMiner(() -> new GitHistory(project, new Manifests()), cache);
  }

  static String packageJson(String... names) {
    return "{\"name\": \"shop\", \"dependencies\": {" + members(names) + "}}";
  }

  static String members(String... names) {
    return Stream.of(names)
        .map(name -> "\n\"" + name + "\": \"1\"")
        .collect(Collectors.joining(","));
  }

  static List<String> subjects(MinedLessons learned) {
    return learned.lessons().stream().map(lesson -> lesson.entry().subject()).toList();
  }

  MinedLessons learned() {
    return historyMiner.catchUp(Progress.NONE);
  }

  HistoryReport report() {
    return historyMiner.readWhole(Progress.NONE);
  }

  List<String> subjects() {
    return subjects(learned());
  }

  Lesson only() {
    List<Lesson> lessons = learned().lessons();
    assertThat(lessons).hasSize(1);
    return lessons.get(0);
  }
}
