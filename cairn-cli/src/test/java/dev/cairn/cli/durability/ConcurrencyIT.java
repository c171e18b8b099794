package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConcurrencyIT extends Workspace {
  /** Each write of each process adds an entry, a reason to one shared entry, and a log line. */
  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void commandsAndServersThatWriteAtOnceLoseNothing(String store) throws Exception {
    init(store);

    inParallel(
        Scale.PROCESSES,
        worker -> {
          if (worker % 2 == 0) {
            writeThroughAServer(worker);
          } else {
            writeThroughCommands(worker);
          }
        });

    assertEveryWriteIsThere(Scale.PROCESSES, Scale.WRITES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void threadsOnSharedAndSeparateInstancesLoseNothing(String store) throws Exception {
    init(store);
    Cairn.Builder cairn = Cairn.builder().environment(box.environment());
    List<ProjectMemory> instances = List.of(cairn.open(project), cairn.open(project));

    inParallel(
        4,
        worker -> {
          ProjectMemory memory = instances.get(worker % 2);
          for (String write : writesOf(worker, 5)) {
            memory.record(Report.of(SignalType.DECISION, write).reason("it fits").build());
            memory.record(Report.of(SignalType.DECISION, "Shared").reason(write).build());
            memory.log(write, false);
            assertThat(memory.entries().entries()).map(Entry::subject).contains(write);
          }
        });

    assertEveryWriteIsThere(4, 5);
  }

  @ParameterizedTest
  @CsvSource({"repo, home", "home, repo"})
  void aWriteThatAMoveOvertookIsRefusedAndNotLost(String from, String to) {
    init(from);
    decide("REST");
    ProjectMemory opened = Cairn.builder().environment(box.environment()).open(project);

    cairn("move", "--to", to);

    assertThatThrownBy(() -> opened.record(Report.of(SignalType.DECISION, "Late").build()))
        .hasMessageContaining("moved");
    assertThat(entries("subject")).containsExactly("REST");
  }

  @Test
  void initsAtOnceKeepEveryRegistration() throws Exception {
    List<Path> folders = new ArrayList<>();
    for (int i = 0; i < Scale.PROCESSES; i++) {
      folders.add(Files.createDirectories(box.root().resolve("team" + i + "/shop")));
    }

    // The same name for all, and two processes for the first folder.
    inParallel(
        folders.size() + 1,
        worker -> spawn(folders.get(worker % folders.size()), "init", "--no-scan"));

    var projects = box.json(box.root(), "status", "--all").get("projects");
    assertThat(projects.findValuesAsString("path"))
        .containsExactlyInAnyOrderElementsOf(folders.stream().map(Path::toString).toList());
    assertThat(projects.findValuesAsString("slug")).doesNotHaveDuplicates();
  }

  @Test
  void aRunningServerSeesEditsAndBranchSwitchesAtOnce() throws IOException {
    init("repo");
    repo.commit("Remember");
    repo.branch("queue");
    Path file = project.resolve(".cairn/memory/" + decide("Kafka") + ".yaml");
    repo.commit("Choose a queue");

    try (Server server = new Server(box, project)) {
      assertThat(server.call("cairn_context", Map.of())).contains("Kafka");
      repo.checkout("main");
      assertThat(server.call("cairn_context", Map.of())).doesNotContain("Kafka");
      repo.checkout("queue");
      assertThat(server.call("cairn_context", Map.of())).contains("Kafka");
      Files.writeString(file, Files.readString(file).replace("Kafka", "Kefir"));
      assertThat(server.call("cairn_context", Map.of())).contains("Kefir");
    }
  }

  private void writeThroughAServer(int worker) throws IOException {
    try (Server server = new Server(box, project)) {
      for (String write : writesOf(worker, Scale.WRITES)) {
        server.decide(write, "it fits");
        server.decide("Shared", write);
        server.note("log", write);
      }
    }
  }

  private void writeThroughCommands(int worker) {
    for (String write : writesOf(worker, Scale.WRITES)) {
      spawn(project, "decide", write, "--why", "it fits");
      spawn(project, "decide", "Shared", "--why", write);
      spawn(project, "log", write);
    }
  }

  private void assertEveryWriteIsThere(int workers, int each) throws IOException {
    List<String> writes =
        IntStream.range(0, workers).boxed().flatMap(id -> writesOf(id, each).stream()).toList();
    List<String> subjects = entries("subject");

    assertThat(subjects).hasSize(writes.size() + 1).containsAll(writes);
    assertThat(entries("reason").get(subjects.indexOf("Shared")).split("; ", -1))
        .containsExactlyInAnyOrderElementsOf(writes);
    assertThat(Files.readString(homeFolder().resolve("LOG.md"))).contains(writes);
  }

  private static List<String> writesOf(int worker, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "Write " + i + " of w" + worker + ".js")
        .toList();
  }
}
