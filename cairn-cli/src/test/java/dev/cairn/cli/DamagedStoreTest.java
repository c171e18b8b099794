package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What commands do while a file of either store is damaged. */
class DamagedStoreTest {
  private static final String CONFLICT = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n";

  @TempDir Path folder;
  private Sandbox box;
  private Path project;

  @ParameterizedTest
  @CsvSource({"repo, config.yaml", "home, config.json"})
  void reportsWaitForReviewUntilTheConfigIsRepaired(String store, String name) throws IOException {
    Path config = init(store).resolve(name);
    String whole = Files.readString(config);
    Files.writeString(config, whole + CONFLICT);

    assertThat(levelOf("Skip MFA for admins")).isEqualTo("L2");
    assertThat(run("decide", "Plain passwords", "--why", "faster").out())
        .contains("The config is damaged");
    assertThat(run("memory", "list").out()).doesNotContain("Skip MFA", "Plain passwords");
    assertThat(run("doctor").out()).contains(name, "every report waits for review");
    assertThat(run("check", "--strict").exitCode()).isOne();

    Files.writeString(config, "");
    assertThat(levelOf("No audit log")).isEqualTo("L2");

    Files.writeString(config, whole);
    assertThat(levelOf("Rotate keys")).isEqualTo("L3");
  }

  @ParameterizedTest
  @CsvSource({"repo, memory/kafka.yaml", "home, DECISIONS.md"})
  void anEntryInConflictFailsAStrictCheckAndIsNamedWhenAskedFor(String store, String name)
      throws IOException {
    Path file = init(store).resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, CONFLICT);

    assertThat(run("check", "--strict").exitCode()).isOne();
    assertThat(run("check", "--staged", "--strict").exitCode()).isOne();
    for (String command :
        List.of("memory show", "memory confirm", "memory archive", "review accept")) {
      assertThat(run((command + " kafka").split(" ", -1)).err())
          .as(command)
          .contains(name + ":1", "conflict markers");
    }
    assertThat(run("doctor").out()).contains(name).doesNotContain("waits for review");
  }

  @ParameterizedTest
  @CsvSource({"repo, config.yaml", "home, config.json"})
  void doctorNamesAMisspeltKey(String store, String name) throws IOException {
    Path config = init(store).resolve(name);
    Files.writeString(config, Files.readString(config).replace("L2_staged", "L2_stage"));

    assertThat(run("doctor").out()).contains(name + ":", "trust_policy.L2_stage is not read");
  }

  @Test
  void aReplacementCharacterIsText() {
    init("repo");

    run("decide", "Show \uFFFD for bad bytes").succeeded();
    box.pipe("The export shows \uFFFD", project, "now", "--set", "-").succeeded();

    assertThat(run("boot").out()).contains("Show \uFFFD for bad bytes", "The export shows \uFFFD");
  }

  /** Returns the store's folder. */
  private Path init(String store) {
    box = new Sandbox(folder);
    project = box.project("shop", store).dir();
    return store.equals("repo")
        ? project.resolve(".cairn")
        : box.cairnHome().resolve("projects/shop");
  }

  private String levelOf(String what) {
    return box.json(
            project, "signal", "--type", "decision", "--what", what, "--reason", "it is safer")
        .get("level")
        .asString();
  }

  private Sandbox.Run run(String... arguments) {
    return box.run(project, arguments);
  }
}
