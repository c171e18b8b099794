package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.ports.BootRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ProjectList;
import dev.cairn.store.markdown.handoff.MarkdownHandoffStore;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.yaml.YamlMemoryStore;
import dev.cairn.testkit.CairnAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Opens what release 0.1.0 wrote: one project, before and after {@code move --to home}. {@code
 * values.txt} is what that release itself reads there. Never regenerate these files.
 */
@ParameterizedClass
@EnumSource(StoreKind.class)
class ReleasedStoresTest {
  private static final Path RELEASE = Path.of("src/test/resources/released/0.1.0");
  private static final String GRAPHQL = "mem_2026_12_25_graphql_sfdgnxe";

  private final StoreKind kind;
  private Path root;
  private Path project;
  private Path home;
  private Cairn.Builder cairn;
  private List<String> released;

  ReleasedStoresTest(StoreKind kind) {
    this.kind = kind;
  }

  @BeforeEach
  void unpack(@TempDir Path folder) throws IOException {
    root = folder.toRealPath();
    project = Files.createDirectory(root.resolve("ferry"));
    home = root.resolve("home");
    if (kind == StoreKind.REPO) {
      copy("repo-store", project.resolve(".cairn"));
    }
    copy(kind == StoreKind.REPO ? "home-of-repo-store" : "home-with-store", home);
    Path index = home.resolve("index.json");
    String path = project.toString().replace("\\", "\\\\");
    Files.writeString(index, Files.readString(index).replace("/code/ferry", path));
    Clock nextDay = Clock.fixed(Instant.parse("2026-12-26T09:00:00Z"), ZoneOffset.UTC);
    cairn = Cairn.builder().environment(Map.of("HOME", root.toString())).home(home).clock(nextDay);
    released = Files.readAllLines(RELEASE.resolve("values.txt"));
  }

  @Test
  void everyValueIsReadAsTheReleaseReadIt() {
    assertThat(values()).containsAll(released);
    assertThat(cairn.open(project).entries().entries()).hasSize(10);
    assertThat(cairn.projects().list().projects())
        .extracting(ProjectList.Row::registration)
        .containsExactly(new Registration("ferry", "Ferry", project.toString(), kind));
  }

  @Test
  void isServedWithoutChangingAFile() throws IOException {
    Map<Path, String> before = storedFiles();
    ProjectMemory memory = cairn.open(project);

    CairnAssertions.assertThat(memory.context(ContextRequest.of("Add a Kafka consumer")))
        .ranksFirst("Queue bookings in Postgres");
    assertThat(memory.boot(BootRequest.FULL).text())
        .contains("下一步：加上幂等键。", "Postgres 16", "Pick a timeout", "票价以分为单位存储", "网关超时后会重试")
        .doesNotContain("Seat maps", "Tabs only");
    assertThat(memory.find("退款").hits()).isNotEmpty();
    assertThat(memory.reviewQueue().staged()).hasSize(2);
    assertThat(memory.status().conflicts()).isEmpty();
    memory.doctor(false);

    assertThat(storedFiles()).isEqualTo(before);
  }

  @Test
  void aWriteKeepsAllElse() {
    ProjectMemory memory = cairn.open(project);

    String added = memory.record(Report.of(SignalType.DECISION, "Print on paper").build()).id();
    memory.record(Report.ofGotcha("Gates jam").fix("Restart the reader").build());
    memory.signal(Report.of(SignalType.USER_CONSTRAINT, "No cash on board").build());
    memory.signal(Report.of(SignalType.USER_REJECTION, "Lombok").build());
    memory.archive(GRAPHQL);

    List<String> values = values();
    assertThat(values).contains(added + ".subject = Print on paper");
    assertThat(released)
        .filteredOn(line -> !values.contains(line))
        .extracting(line -> line.substring(0, line.indexOf(" =")))
        .containsExactly(GRAPHQL + ".status", GRAPHQL + ".updatedAt", GRAPHQL + ".extras");
    assertThat(values).anyMatch(line -> line.startsWith(GRAPHQL + ".extras = {history="));
  }

  @Test
  void theHandoffGoesOnWhereItStopped() {
    ProjectMemory memory = cairn.open(project);
    Optional<Note> now = handoff().note(Note.Kind.NOW);
    List<LogLine> log = handoff().log(100);

    memory.writeNote(Note.Kind.NOW, "Refunds are done.");
    memory.log("Added the key | src/book.js | 12 tests pass");

    assertThat(handoff().previous(Note.Kind.NOW)).isEqualTo(now);
    assertThat(handoff().log(100)).hasSize(3).containsSequence(log);
  }

  private List<String> values() {
    MemoryStore store =
        kind == StoreKind.REPO
            ? new YamlMemoryStore(project.resolve(".cairn"), Cache.NONE)
            : new MarkdownMemoryStore(home.resolve("projects/ferry"), Cache.NONE);
    return StoredValues.of(store.read(), handoff());
  }

  private HandoffStore handoff() {
    return new MarkdownHandoffStore(home.resolve("projects/ferry"), "");
  }

  /** All but what is derived: caches, views and locks. */
  private Map<Path, String> storedFiles() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    for (Path file : filesBelow(root)) {
      if (!root.relativize(file).toString().matches(".*\\b(cache|views|lock)\\b.*")) {
        contents.put(file, Files.readString(file));
      }
    }
    return contents;
  }

  private static void copy(String name, Path target) throws IOException {
    Path source = RELEASE.resolve(name);
    for (Path file : filesBelow(source)) {
      Path copy = target.resolve(source.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
  }

  private static List<Path> filesBelow(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
