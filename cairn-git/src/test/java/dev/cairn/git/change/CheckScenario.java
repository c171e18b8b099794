package dev.cairn.git.change;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.check.Location;
import dev.cairn.domain.check.internal.ChangeCheck;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.store.Cache;
import dev.cairn.git.history.GitHistory;
import dev.cairn.sources.manifest.Manifests;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A repository, what its project knows, and short ways to check a change against that. */
abstract class CheckScenario {
  @TempDir Path dir;
  GitFixture repo;
  Cache cache = Cache.NONE;
  final Map<String, String> environment = new HashMap<>();
  final List<Dependency> declared = new ArrayList<>();
  final List<Entry> entries = new ArrayList<>();

  @BeforeEach
  void createRepository() {
    repo = GitFixture.init(dir.resolve("repo"));
    environment.putAll(
        Map.of("PATH", System.getenv("PATH"), "HOME", dir.toString(), "GIT_CONFIG_NOSYSTEM", "1"));
  }

  static EntryBuilder rejection(String subject) {
    return Entry.builder("mem_1", EntryType.REJECTION, subject, GitFixture.START)
        .rejected(List.of(new Option(subject, "Nobody can run it")));
  }

  static EntryBuilder forbidding(String... rules) {
    return Entry.builder("mem_2", EntryType.DECISION, "House rules", GitFixture.START)
        .forbid(List.of(rules));
  }

  static Source source(Source.Kind kind, Ref... refs) {
    return new Source(kind, List.of(refs), "", GitFixture.START);
  }

  void learnFromHistory() {
    HistoryMiner historyMiner =
        new HistoryMiner(() -> new GitHistory(repo.dir(), new Manifests()), Cache.NONE);
    historyMiner.catchUp(Progress.NONE).lessons().forEach(lesson -> entries.add(lesson.entry()));
  }

  CheckReport check(ChangeScope scope) {
    return new ChangeCheck(
            new GitChanges(repo.dir(), environment, new Manifests()), cache, () -> declared)
        .check(scope, entries);
  }

  /** What a check of the working tree finds. */
  List<String> found() {
    return found(check(new ChangeScope.WorkingTree()));
  }

  static List<String> found(CheckReport report) {
    return report.findings().stream().map(CheckScenario::describe).toList();
  }

  private static String describe(Finding finding) {
    Location at = finding.location();
    return finding.severity().spelling() + " " + at.file() + ":" + at.line();
  }
}
