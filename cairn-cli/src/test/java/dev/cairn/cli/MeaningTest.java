package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MeaningTest {
  private static final String POM =
      "<project><dependencies><dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId></dependency></dependencies></project>";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aProhibitionIsServedContradictedAndCheckedAsARejection(String store) {
    Sandbox box = new Sandbox(folder);
    GitFixture project = box.project("shop", store);
    box.run(project.dir(), "decide", "Never use Lombok", "--why", "It hides the code").succeeded();

    assertThat(
            box.json(project.dir(), "context", "--task", "Add Lombok")
                .at("/no_go/0/subject")
                .asString())
        .isEqualTo("Lombok");
    assertThat(
            box.json(project.dir(), "decide", "Use Lombok", "--why", "Short")
                .get("level")
                .asString())
        .isEqualTo("L2");
    project.write("pom.xml", POM);
    assertThat(box.run(project.dir(), "check").out()).contains("lombok", "It hides the code");
  }

  @Test
  void aProhibitionThatWasStoredAsADecisionIsServedAsARejectionAndKeptAsItIs() {
    Sandbox box = new Sandbox(folder);
    GitFixture project = box.project("shop", "repo");
    project.write(
        ".cairn/memory/old.yaml",
        "type: decision\nsubject: Do not use Redis\nchosen:\n  reason: Nobody can run it\n");

    assertThat(
            box.json(project.dir(), "context", "--task", "Add Redis")
                .at("/no_go/0/reason")
                .asString())
        .isEqualTo("Nobody can run it");
    assertThat(box.run(project.dir(), "memory", "show", "old").out()).contains("Do not use Redis");
  }

  @Test
  void aSessionCountsWhatItAddedAndItsOpenItemsAreFound() {
    Sandbox box = new Sandbox(folder);
    GitFixture project = box.project("shop", "repo");
    box.run(project.dir(), "decide", "One queue", "--why", "Simple").succeeded();
    project.commit("Decide");
    Path clone = project.cloneTo(box.root().resolve("clone")).dir();
    box.run(clone, "decide", "Two workers", "--why", "Load").succeeded();

    JsonNode first =
        box.json(
            clone,
            "session-end",
            "--summary",
            "Chose 2 workers",
            "--unresolved",
            "Retention of events");
    JsonNode second = box.json(clone, "session-end", "--summary", "Read 3 files");

    assertThat(List.of(first, second))
        .map(ended -> ended.get("new_memory").asInt())
        .containsExactly(1, 0);
    assertThat(box.run(clone, "find", "retention").out())
        .contains("unresolved", "Retention of events");
  }
}
