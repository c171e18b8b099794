package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CoreLoopTest {
  @TempDir Path folder;
  private Sandbox box;

  @BeforeEach
  void sandbox() {
    box = new Sandbox(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aReasonGivenOnceComesBackInASubfolder(String store) {
    GitFixture project = box.project("shop", store).write("src/queue/send.js", "");
    Path subfolder = project.dir().resolve("src/queue");

    JsonNode result =
        box.json(
            subfolder,
            "signal",
            "--type",
            "user-rejection",
            "--what",
            "Kafka",
            "--reason",
            "没人会运维",
            "--file",
            "send.js");

    assertThat(result.propertyNames()).contains("accepted", "level", "route", "reason", "id");
    JsonNode served =
        box.json(project.dir(), "context", "--file", "src/queue/send.js").at("/no_go/0");
    assertThat(served.get("id")).isEqualTo(result.get("id"));
    assertThat(served.get("reason").asString()).isEqualTo("没人会运维");
    assertThat(box.run(subfolder, "context", "--task", "Add Kafka").out())
        .contains("1. No-go: Kafka", "没人会运维")
        .doesNotContain("\u001b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void subjectsThatStartAlikeStayTwoEntries(String store) {
    Path project = box.project("shop", store).dir();
    String start = "Keep every customer-facing service on ";

    box.run(project, "decide", start + "Postgres").succeeded();
    box.run(project, "decide", start + "one region").succeeded();

    assertThat(box.json(project, "memory", "list").get("entries").findValuesAsString("subject"))
        .containsExactlyInAnyOrder(start + "Postgres", start + "one region");
  }

  @Test
  void initShowsWhatHistoryTeachesAndRunningItAgainChangesNothing() {
    GitFixture project = box.repository("shop");
    project.write("package.json", "{\"dependencies\":{\"moment\":\"2\"}}").commit("Add dates");
    String drop =
        project
            .write("package.json", "{\"dependencies\":{\"dayjs\":\"1\"}}")
            .commit("Replace moment with dayjs because it is smaller");

    assertThat(box.run(project.dir(), "init", "--store", "repo", "--yes").succeeded().out())
        .contains("moment → dayjs");
    assertThat(box.run(project.dir(), "context", "--task", "Format dates with moment").out())
        .contains(drop.substring(0, 7), "it is smaller");

    project.commit("Add memory");
    assertThat(box.json(project.dir(), "init").get("created").asBoolean()).isFalse();
    for (String reading :
        List.of(
            "context", "boot", "wrap", "status", "doctor", "review", "stage", "check", "scan")) {
      box.run(project.dir(), reading).succeeded();
    }
    assertThat(project.dirtyPaths()).isEmpty();
  }

  @Test
  void initAsksOnATerminalAndAsksAgainAfterAWrongAnswer() throws IOException {
    Path project = box.repository("shop").dir();

    Sandbox.Run run = box.type("cloud\nrepo\n灯笼店\n2, payments\n", project, "init").succeeded();

    assertThat(run.err()).contains("Unknown store");
    assertThat(Files.readString(project.resolve(".cairn/config.yaml")))
        .contains("灯笼店", "auth", "payments");
  }

  @Test
  void initThatIsCutShortByTheEndOfInputWritesNothing() {
    GitFixture project = box.repository("shop");

    assertThat(box.type("repo\n", project.dir(), "init").exitCode()).isEqualTo(2);

    assertThat(project.dir().resolve(".cairn")).doesNotExist();
  }

  @Test
  void reviewOnATerminalAcceptsEditsSkipsAndDeletes() {
    Path project = box.project("shop", "repo").dir();
    for (String subject : List.of("First", "Second", "Third", "Fourth")) {
      box.run(project, "signal", "--type", "user-constraint", "--what", subject).succeeded();
    }
    List<String> order =
        box.json(project, "review", "list").get("staged").findValuesAsString("subject");

    box.type("a\ne\n\nA better reason\n\n\n\ntext:TODO\na\nwhat?\ns\nd\n", project, "review")
        .succeeded();

    JsonNode entries = box.json(project, "memory", "list").get("entries");
    assertThat(entries.findValuesAsString("subject"))
        .containsExactlyInAnyOrder(order.get(0), order.get(1));
    assertThat(entries.findValuesAsString("reason")).containsExactly("A better reason");
    assertThat(box.json(project, "review", "list").get("staged").findValuesAsString("subject"))
        .containsExactly(order.get(2));
  }

  @Test
  void reviewWithoutATerminalOnlyLists() {
    Path project = box.project("shop", "repo").dir();
    box.run(project, "signal", "--type", "user-constraint", "--what", "No Friday releases");

    assertThat(box.pipe("a\n", project, "review").succeeded().out())
        .contains("No Friday releases", "cairn review accept ID");

    assertThat(box.json(project, "status").get("staged_count").asInt()).isEqualTo(1);
  }

  @Test
  void colourAppearsOnlyOnATerminalThatWantsIt() {
    Path project = box.project("shop", "repo").dir();

    assertThat(box.type("", project, "status").out()).contains("\u001b[");
    box.environment().put("NO_COLOR", "1");
    assertThat(box.type("", project, "status").out()).doesNotContain("\u001b");
  }

  @Test
  void textThatLooksLikeAnOptionOrAFileStaysText() {
    Path project = box.project("shop", "repo").dir();

    box.run(
            project,
            "decide",
            "@scope/pkg ${user.home} 100%",
            "--why",
            "- it is small",
            "--rejected",
            "-O3 builds")
        .succeeded();
    box.run(project, "gotcha", "--", "--force loses work").succeeded();

    assertThat(box.run(project, "context").out())
        .contains(
            "@scope/pkg ${user.home} 100%", "- it is small", "-O3 builds", "--force loses work");
  }

  @Test
  void doctorFailsOnFindingsOnlyWhenStrict() {
    Path project = box.project("shop", "repo").dir();
    assertThat(box.run(project, "doctor", "--strict").exitCode()).isZero();

    assertThat(box.run(project, "decide", "Keep REST").err()).contains("--rejected");

    assertThat(box.run(project, "doctor").succeeded().out()).contains("No rejected alternative");
    assertThat(box.run(project, "doctor", "--strict").exitCode()).isEqualTo(1);
  }
}
