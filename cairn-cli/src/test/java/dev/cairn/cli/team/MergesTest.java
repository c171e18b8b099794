package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MergesTest {
  private Team team;
  private Path one;
  private Path two;
  private String id;

  @BeforeEach
  void twoClonesWithOneEntry(@TempDir Path folder) {
    team = new Team(folder);
    one = team.project("shop");
    id = team.id(one, "decide", "Use Postgres", "--why", "joins", "--forbid", "text:mongo");
    team.push(one);
    two = team.cloneOf("shop", "two");
  }

  @ParameterizedTest
  @CsvSource({"--no-rebase, false", "--rebase, true", "--no-rebase --squash, true"})
  void parallelAdditionsNeverConflict(String pull, boolean confirmed) {
    if (confirmed) {
      confirmInBoth();
    }
    Path three = team.cloneOf("shop", "three");
    Map<Path, String> reasons = Map.of(one, "licence", two, "backups", three, "skills");
    for (Path clone : List.of(one, two, three)) {
      String added =
          team.id(
              clone,
              "decide",
              "Use Postgres",
              "--why",
              reasons.get(clone),
              "--file",
              reasons.get(clone) + ".md");
      if (confirmed) {
        team.cairn(clone, "review", "accept", added);
      }
      team.commit(clone);
    }
    for (Path clone : List.of(two, three)) {
      team.git(one, ("pull -q --no-edit " + pull + " " + clone + " main").split(" ", -1));
      team.git(one, "commit", "-q", "--allow-empty", "-m", "Merge");
    }

    assertThat(team.box.json(one, "memory", "list").path("entries"))
        .extracting(entry -> entry.path("reason").asString())
        .containsExactly("joins; licence; backups; skills");
    assertThat(team.cairn(one, "memory", "show", id)).contains("licence.md, backups.md, skills.md");
    assertThat(team.cairn(one, "doctor")).doesNotContain("more than once", "is not read");
  }

  @Test
  void anEditTakesTheAdditionsIntoTheFileOfTheEntry() {
    team.cairn(one, "decide", "Use Postgres", "--why", "licence");
    team.cairn(one, "memory", "edit", id, "--reason", "speed");

    assertThat(Sandbox.snapshot(one.resolve(".cairn/memory"))).containsOnlyKeys(id + ".yaml");
    assertThat(team.cairn(one, "memory", "show", id)).contains("speed").doesNotContain("licence");
  }

  @Test
  void aRuleAddedOnOneBranchIsNotArmedByAConfirmationOnAnother() {
    team.cairn(one, "memory", "confirm", id);
    team.cairn(two, "decide", "Use Postgres", "--forbid", "text:sqlite");
    assertThat(merge().exitCode()).isZero();

    assertThat(team.denies(one, "mongo")).isTrue();
    assertThat(team.denies(one, "sqlite")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "diff3"})
  void twoEditsOfTheReasonAreJoined(String style) {
    team.git(one, "config", "merge.conflictStyle", style);
    team.cairn(one, "memory", "edit", id, "--reason", "joins; licence");
    team.cairn(two, "memory", "edit", id, "--reason", "joins; backups");
    assertThat(merge().out()).contains("CONFLICT");

    assertThat(team.cairn(one, "doctor", "--fix")).contains("Joined both sides");
    assertThat(team.cairn(one, "memory", "show", id)).contains("joins; licence; backups");
    assertThat(team.box.json(one, "review", "list").path("staged")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anArchivingAgainstAnEditWaitsForReviewWhileTheRuleHolds(boolean confirmed) {
    if (confirmed) {
      confirmInBoth();
    }
    team.cairn(one, "memory", "edit", id, "--reason", "licence");
    team.cairn(two, "memory", "archive", id, "--reason", "We left SQL");
    assertThat(merge().out()).contains("CONFLICT");
    team.cairn(one, "doctor", "--fix");
    assertThat(team.box.json(one, "memory", "show", id).path("status").asString())
        .isEqualTo("active");
    assertThat(team.denies(one, "mongo")).isEqualTo(confirmed);

    team.cairn(one, "review", "accept", onlyItem(one));
    JsonNode entry = team.box.json(one, "memory", "show", id);
    assertThat(entry.path("status").asString()).isEqualTo("archived");
    assertThat(entry.toString()).contains("licence", "We left SQL");
  }

  @Test
  void ofTwoSubjectsTheOtherWaitsForReview() {
    team.cairn(one, "memory", "edit", id, "--what", "Use Postgres 16");
    team.cairn(two, "memory", "edit", id, "--what", "Use Aurora");
    merge();
    team.cairn(one, "doctor", "--fix");
    assertThat(team.cairn(one, "memory", "show", id)).startsWith("Use Postgres 16");

    assertThat(team.cairn(one, "review", "accept", onlyItem(one))).contains("supersedes " + id);
  }

  @Test
  void whatAWorktreeRecordedIsOfferedAfterItsRemoval() {
    Path tree = team.box.root().resolve("spike");
    team.git(two, "worktree", "add", "-q", tree.toString());
    team.rule(tree, "Kafka", "kafka");
    team.cairn(tree, "memory", "archive", team.rule(tree, "Redis", "redis"));
    assertThat(team.box.json(tree, "review", "list").path("staged")).isEmpty();
    team.git(two, "worktree", "remove", "--force", tree.toString());

    assertThat(team.box.json(two, "context", "--task", "Add Kafka").path("candidates").toString())
        .contains("It is unsafe");
    assertThat(team.denies(two, "kafka")).isFalse();
    assertThat(team.box.json(two, "status").path("staged_count").asInt()).isOne();
    assertThat(team.git(two, "status", "--porcelain")).isEmpty();
    team.cairn(two, "review", "accept", onlyItem(two));
    assertThat(team.denies(two, "kafka")).isTrue();
    assertThat(team.box.json(two, "review", "list").path("staged")).isEmpty();
  }

  @Test
  void whatAWorktreeAddedIsOfferedUntilItIsMerged() {
    Path tree = team.box.root().resolve("spike");
    team.git(one, "worktree", "add", "-q", tree.toString());
    team.cairn(tree, "decide", "Use Postgres", "--why", "licence");
    team.commit(tree);
    assertThat(team.cairn(one, "review", "list", "--json")).contains("worktree spike");

    team.git(one, "merge", "-q", "spike");
    assertThat(team.box.json(one, "review", "list").path("staged")).isEmpty();
  }

  private void confirmInBoth() {
    team.cairn(one, "memory", "confirm", id);
    team.push(one);
    team.git(two, "pull", "-q");
  }

  private Sandbox.Run merge() {
    team.commit(one);
    team.commit(two);
    return team.tryGit(one, "pull", "--no-rebase", "--no-edit", two.toString(), "main");
  }

  private String onlyItem(Path project) {
    JsonNode items = team.box.json(project, "review", "list").path("staged");
    assertThat(items).hasSize(1);
    return items.path(0).path("id").asString();
  }
}
