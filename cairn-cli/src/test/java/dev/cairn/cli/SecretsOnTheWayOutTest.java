package dev.cairn.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Secrets that no command of Cairn's took in: they are in Git, or were typed into a file. */
class SecretsOnTheWayOutTest {
  private static final String CORE = "q7rk2vx9lm4tz8wb" + "3nc6yd1pf5hg0jsea2uo";
  private static final String KEY = "ghp" + "_" + CORE;

  @TempDir Path dir;
  private Sandbox box;
  private GitFixture repo;

  @Test
  void aCommitSubjectOrABranchNameIsRedacted() {
    init("home");
    repo.branch("old/" + KEY);
    run("now", "--set", "Working on ci.yml");
    repo.branch("new/" + KEY).write("ci.yml", "on: push").commit("Use " + KEY + " in CI");

    assertThat(run("boot")).contains("Use [REDACTED] in CI", "old/[REDACTED]", "new/[REDACTED]");
    assertThat(run("wrap") + run("wrap", "--json") + run("now", "--json")).doesNotContain(CORE);
    assertThat(filesWithTheKey()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aTypedSecretIsNeitherServedNorCachedAndDoctorNamesItsFiles(String store) throws IOException {
    init(store);
    String id =
        box.json(repo.dir(), "decide", "Vault", "--why", "it fits", "--forbid", "text:hvac")
            .path("id")
            .asString();
    run("signal", "--type", "user-constraint", "--what", "No plain files", "--reason", "it fits");
    run("session-end", "--summary", "Saw it fits in api.js", "--unresolved", "See if it fits");
    run("now", "--set", "Check that it fits in api.js");
    List<String> typed = new ArrayList<>();
    for (Map.Entry<String, String> file : Sandbox.snapshot(box.root()).entrySet()) {
      if (file.getValue().contains("it fits")
          && !file.getKey().matches(".*\\b(cache|views)\\b.*")) {
        typed.add(file.getKey());
        Files.writeString(
            box.root().resolve(file.getKey()),
            file.getValue().replace("it fits", "it fits " + KEY),
            ISO_8859_1);
      }
    }
    repo.write("api.js", "hvac()");

    for (String command :
        List.of(
            "boot",
            "context --task Vault",
            "plan Vault",
            "find fits",
            "check",
            "now",
            "review list --json",
            "memory show " + id)) {
      assertThat(run(command.split(" ", -1)))
          .as(command)
          .contains("[REDACTED]")
          .doesNotContain(CORE);
    }
    // Nobody types into what is kept of sessions, so doctor does not look there.
    assertThat(run("doctor").lines().filter(line -> line.contains("A secret is in")))
        .hasSameSizeAs(typed.stream().filter(file -> !file.contains("private")).toList());
    assertThat(filesWithTheKey()).containsExactlyElementsOf(typed);
  }

  @Test
  void aDamagedFileIsQuotedWithoutItsSecret() {
    init("repo");
    repo.write(".cairn/memory/mem_a.yaml", "subject: Vault\ntype: " + KEY + "\n");

    assertThat(run("context", "--task", "Vault") + run("doctor"))
        .contains("mem_a.yaml")
        .doesNotContain(CORE);
    assertThat(filesWithTheKey()).containsExactly("shop/.cairn/memory/mem_a.yaml");
  }

  private void init(String store) {
    box = new Sandbox(dir);
    repo = box.project("shop", store);
  }

  private String run(String... arguments) {
    Sandbox.Run run = box.run(repo.dir(), arguments);
    return run.out() + run.err();
  }

  /** Git's own files aside. */
  private List<String> filesWithTheKey() {
    return Sandbox.snapshot(box.root()).entrySet().stream()
        .filter(file -> file.getValue().replace("\0", "").contains(CORE))
        .map(Map.Entry::getKey)
        .filter(name -> !name.contains(".git"))
        .toList();
  }
}
