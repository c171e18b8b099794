package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Conditions and staleness, as a user meets them. */
class AgingTest {

  private static final List<String> READERS =
      List.of("context", "context --task Kafka", "plan Kafka", "boot", "status", "doctor");

  private Sandbox sandbox;
  private GitFixture repo;

  @BeforeEach
  void start(@TempDir Path dir) {
    sandbox = new Sandbox(dir);
    repo = sandbox.project("shop", "repo");
  }

  @Test
  void aConditionShowsEverywhereAfterTheFifthAuthorsCommitAndNotBefore() throws IOException {
    reject("--revisit", "contributors >= 5").succeeded();
    // The command line runs on the real clock, and only recent authors count.
    repo.at(Clock.systemUTC().instant().minus(Duration.ofDays(1)));
    List.of("a", "b", "c", "d").forEach(author -> repo.by(author).commit("Join"));
    assertThat(everywhere()).noneMatch(text -> text.contains("holds"));

    repo.by("e").commit("Join");

    assertThat(everywhere()).allMatch(text -> text.contains("contributors >= 5 holds: 5 authors"));
    assertThat(repo.dirtyPaths()).isEmpty();
  }

  @Test
  void aMalformedConditionIsRefusedAndNothingIsWritten() {
    Sandbox.Run run = reject("--revisit", "contributors >= five");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("contributors >= 5");
    assertThat(sandbox.json(repo.dir(), "memory", "list").at("/entries")).isEmpty();
  }

  @Test
  void confirmingClearsAStaleMark() {
    repo.write("src/queue.js", "poll()").commit("Add a queue");
    String id = reject("--file", "src/queue.js").succeeded().json().at("/id").asString();
    repo.delete("src/queue.js").commit("Drop the queue");
    assertThat(run("context --task Kafka")).contains("its files were deleted");
    assertThat(run("doctor")).contains(id + " is stale");

    run("memory confirm " + id);

    assertThat(run("context --task Kafka") + run("doctor"))
        .contains("Kafka")
        .doesNotContain("stale");
  }

  @Test
  void doctorJoinsCopiesAndRebuildsTheViewsOnlyWhenAskedToFix() throws IOException {
    String id = reject("--file", "README.md").succeeded().json().at("/id").asString();
    String entry = Files.readString(repo.dir().resolve(".cairn/memory/" + id + ".yaml"));
    repo.write(
            ".cairn/memory/mem_copy.yaml",
            entry.replace(id, "mem_copy").replace("The team is too small", "Too costly"))
        .commit("Merge a branch that said the same");
    assertThat(run("doctor")).contains("recorded more than once");
    assertThat(repo.dirtyPaths()).isEmpty();
    Files.delete(repo.dir().resolve(".cairn/views/output.md"));

    assertThat(run("doctor --fix")).contains("Joined mem_copy into " + id, "Rebuilt the views.");

    assertThat(run("memory show " + id)).contains("The team is too small; Too costly");
    assertThat(run("doctor --fix --strict")).isEqualTo("No problems were found.\n");
  }

  private Sandbox.Run reject(String option, String value) {
    return sandbox.run(
        repo.dir(),
        "signal",
        "--type",
        "user-rejection",
        "--what",
        "Kafka",
        "--domain",
        "queue",
        "--reason",
        "The team is too small",
        "--json",
        option,
        value);
  }

  private List<String> everywhere() throws IOException {
    List<String> texts = new ArrayList<>();
    for (String command : READERS) {
      texts.add(run(command));
      texts.add(run(command + " --json"));
    }
    texts.add(Files.readString(repo.dir().resolve(".cairn/views/domains/queue.md")));
    return texts;
  }

  private String run(String line) {
    return sandbox.run(repo.dir(), line.split(" ", -1)).succeeded().out();
  }
}
