package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BranchesIT extends Workspace {
  @BeforeEach
  void commitAStore() {
    init("repo");
    declare("\"moment\": \"2\"").commit("Format dates");
  }

  @ParameterizedTest
  @CsvSource({"merge, false", "rebase, false", "merge, true"})
  void twoClonesThatEachAddMemoryJoinWithoutConflict(String join, boolean commitViews)
      throws IOException {
    Path config = project.resolve(".cairn/config.yaml");
    Files.writeString(
        config, Files.readString(config).replace("commit: false", "commit: " + commitViews));
    decide("REST");
    repo.commit("Remember");
    declare("\"dayjs\": \"1\"").commit("Replace moment with dayjs, because it is smaller");
    Path ours = project;
    Path theirs = repo.cloneTo(box.root().resolve("theirs")).dir();
    work(theirs, "Redis");
    work(ours, "Kafka");

    git(ours, "pull", join.equals("merge") ? "--no-rebase" : "--rebase", theirs.toString(), "main");

    assertThat(entries("subject")).contains("REST", "Redis", "Kafka");
    assertThat(entries("origin")).containsOnlyOnce("git");
    var served = box.json(project, "context", "--task", "Tune Postgres").get("decisions");
    assertThat(served.findValuesAsString("subject")).containsOnlyOnce("Postgres");
    assertThat(git(ours, "status", "--porcelain")).isEmpty();

    cairn("doctor", "--fix");

    var entries = box.json(project, "memory", "list").get("entries").valueStream();
    assertThat(entries.filter(entry -> entry.toString().matches(".*\"Postgres\".*\"active\".*")))
        .singleElement()
        .asString()
        .contains("goes with Redis", "goes with Kafka");
  }

  @Test
  void aFreshCloneWithAutocrlfIsReadUnchangedAndWrittenInKind() {
    String id = decide("REST", "--rejected", "two\nlines");
    String shown = cairn("memory", "show", id);
    repo.commit("Remember");
    git(box.root(), "clone", "-c", "core.autocrlf=true", "shop", "clone");
    project = box.root().resolve("clone");
    box.environment().put("CAIRN_HOME", box.root().resolve("another-home").toString());

    assertThat(cairn("memory", "show", id)).isEqualTo(shown);
    for (String read : List.of("context", "boot", "status", "doctor", "wrap", "check")) {
      cairn(read);
    }
    assertThat(git(project, "status", "--porcelain")).isEmpty();

    cairn("memory", "archive", id);
    cairn("session-end", "--summary", "Retired REST in api.js");

    assertThat(project.resolve(".cairn/memory/" + id + ".yaml")).content().contains("archived\r\n");
    assertThat(git(project, "status", "--porcelain").lines())
        .containsExactly(" M .cairn/memory/" + id + ".yaml", "?? .cairn/sessions/");
  }

  private void work(Path clone, String subject) {
    project = clone;
    decide(subject);
    cairn("decide", "Postgres", "--why", "goes with " + subject);
    cairn("signal", "--type", "decision", "--what", "Unexplained");
    cairn("signal", "--type", "user-constraint", "--what", "No Friday releases");
    cairn("scan");
    cairn("session-end", "--summary", "Chose " + subject + " in queue.js");
    git(clone, "add", "-A");
    git(clone, "commit", "-m", "Choose " + subject);
  }

  private GitFixture declare(String dependency) {
    return repo.write("package.json", "{\"dependencies\": {" + dependency + "}}\n");
  }
}
