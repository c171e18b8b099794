package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ImportAdrTest {

  private static final String RECORD =
      """
      # Build tool
      Date: 2019-01-01
      ## Considered Options
      * Gradle
      * Maven
      ## Decision Outcome
      Chosen option: "Gradle", because it is lean.
      ## Pros and Cons of the Options
      ### Maven
      * Bad, because our builds need a | pipe and <!-- logic -->scripts
      """;

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aTaskThatProposesALoserGetsWhyItLostAndImportingAgainWritesNothing(String store) {
    Sandbox sandbox = new Sandbox(dir);
    GitFixture repo = sandbox.project("shop", store);
    repo.write("docs/adr/0001-gradle.md", RECORD)
        .write("docs/adr/0002-tabs.md", "# Tabs\nStatus: proposed\n## Decision\nUse tabs.")
        .write("docs/adr/README.md", "# Records");

    assertThat(sandbox.run(repo.dir().resolve("docs"), "import", "adr", "adr").succeeded().out())
        .contains("2 records in docs/adr: 2 added", "waiting for `cairn review`")
        .containsPattern("README.md +an index");

    JsonNode served =
        sandbox.json(repo.dir(), "context", "--task", "switch to Maven").at("/decisions/0");
    assertThat(served.at("/origin").asString()).isEqualTo("adr");
    assertThat(served.at("/rejected/0/reason").asString())
        .isEqualTo("our builds need a | pipe and scripts");
    assertThat(sandbox.run(repo.dir(), "memory", "show", served.at("/id").asString()).out())
        .containsPattern("record +docs/adr/0001-gradle.md\n");

    assertThat(sandbox.json(repo.dir(), "doctor").at("/stale_domains")).isEmpty();

    Map<String, String> before = Sandbox.snapshot(dir);
    assertThat(sandbox.json(repo.dir(), "import", "adr", "docs/adr").at("/unchanged").asInt())
        .isEqualTo(2);
    assertThat(Sandbox.snapshot(dir)).isEqualTo(before);
  }

  @Test
  void aRecordWithoutADateIsAsOldAsItsFirstCommit() {
    Sandbox sandbox = new Sandbox(dir);
    GitFixture repo = sandbox.project("shop", "repo");
    repo.at(Instant.parse("2021-03-04T10:00:00Z"))
        .write("adr/1.md", "# Tabs\n## Decision\nTabs.")
        .commit("Decide");
    repo.at(Instant.parse("2022-01-01T10:00:00Z"))
        .write("adr/1.md", "# Tabs\n## Decision\nUse tabs.")
        .commit("Reword");

    assertThat(sandbox.json(repo.dir(), "import", "adr", "adr").at("/records/0/id").asString())
        .startsWith("mem_2021_03_04");
  }

  @Test
  void checkRulesOutOnlyThePackagesThatTheWinnerLacks() {
    Sandbox sandbox = new Sandbox(dir);
    GitFixture repo = sandbox.project("shop", "repo");
    repo.write(
        "adr/1.md",
        "# Tests\n## Options\n* Mocha\n* Jest and Chai\n* Mocha and Chai\n## Decision\nChosen option: \"Mocha and Chai\"");
    sandbox.run(repo.dir(), "import", "adr", "adr").succeeded();
    repo.write(
        "package.json",
        "{\"devDependencies\": {\"mocha\": \"10\", \"chai\": \"5\", \"jest\": \"29\"}}");

    assertThat(sandbox.json(repo.dir(), "check").at("/findings").values())
        .singleElement()
        .asString()
        .contains("Declares jest");
  }

  @Test
  void anUnknownFormatOrFolderIsRefused() {
    Sandbox sandbox = new Sandbox(dir);
    Path project = sandbox.project("shop", "repo").dir();

    assertThat(sandbox.run(project, "import", "rfc", ".").exitCode()).isEqualTo(2);
    assertThat(sandbox.run(project, "import", "adr").exitCode()).isEqualTo(2);
    Sandbox.Run missing = sandbox.run(project, "import", "adr", "nowhere");
    assertThat(missing.exitCode()).isEqualTo(2);
    assertThat(missing.err()).contains("\"nowhere\" is not a folder");
  }
}
