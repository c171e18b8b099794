package dev.cairn.cli.ask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CheckCommandTest {
  private static final String WITH_MOMENT = "{\"dependencies\": {\n\"moment\": \"2\"}}";

  private Sandbox box;
  private GitFixture repo;

  @BeforeEach
  void dropMoment(@TempDir Path dir) {
    box = new Sandbox(dir);
    repo = box.repository("shop");
    repo.write("package.json", WITH_MOMENT).commit("Show dates");
    repo.write("package.json", "{}").commit("Drop moment, which is too heavy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aLessonWarnsThenBlocksOnceConfirmedAndEndsWhenArchived(String store) {
    box.run(repo.dir(), "init", "--store", store).succeeded();
    repo.write("package.json", WITH_MOMENT);

    JsonNode finding = box.json(repo.dir(), "check").path("findings").path(0);
    assertThat(finding.path("line").asInt()).isEqualTo(2);
    assertThat(box.run(repo.dir(), "check", "--strict").exitCode()).isEqualTo(1);

    String id = finding.path("id").asString();
    box.run(repo.dir(), "memory", "confirm", id).succeeded();
    Sandbox.Run blocked = box.run(repo.dir(), "check");
    assertThat(blocked.exitCode()).isEqualTo(1);
    assertThat(blocked.out()).contains("package.json:2: blocker: Declares moment", "too heavy");

    box.run(repo.dir(), "memory", "archive", id).succeeded();
    box.run(repo.dir(), "check", "--strict").succeeded();
  }

  @Test
  void aRangeOnTheDefaultBranchMeetsTheLessonThatItOverturns() {
    box.run(repo.dir(), "init", "--no-scan").succeeded();
    repo.write("package.json", WITH_MOMENT).commit("Show dates again");

    JsonNode log =
        box.run(repo.dir(), "check", "--range", "HEAD~1..HEAD", "--format", "sarif")
            .succeeded()
            .json();

    assertThat(log.at("/runs/0/results").values())
        .map(result -> result.at("/message/text").asString())
        .singleElement()
        .asString()
        .startsWith("Declares moment");
  }

  @Test
  void confirmingSaysWhatItBlocksAndOffersTheRuleThatWouldBlockMore(@TempDir Path place)
      throws IOException {
    Sandbox own = new Sandbox(place);
    Path dir = own.project("blog", "repo").dir();
    String id =
        own.json(dir, "decide", "Never run git push --force", "--why", "Work was lost")
            .path("id")
            .asString();

    assertThat(own.run(dir, "memory", "confirm", id).out())
        .containsPattern("blocks +nothing")
        .contains("cairn memory edit " + id + " --forbid 'command:git push --force'");
    assertThat(own.run(dir, "memory", "edit", id, "--forbid", "command:git push --force").out())
        .containsPattern("blocks +command:git push --force \\(an agent running")
        .doesNotContain("could block");
    // The first release would complain of this kind of rule under the key that it reads.
    assertThat(Files.readString(dir.resolve(".cairn/memory/" + id + ".yaml")))
        .contains("forbid_commands:")
        .doesNotContain("forbid:");
  }
}
