package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ordinary slips and mishaps: each is caught, and the message points the right way. */
class SlipsTest {

  private Sandbox box;
  private Path project;

  @BeforeEach
  void start(@TempDir Path folder) {
    box = new Sandbox(folder);
    project = box.project("shop", "repo").dir();
  }

  @Test
  void theFirstHandoffWriteAfterARenameAttachesTheOldHandoff() throws IOException {
    run("now", "--set", "Next: retries").succeeded();
    project = Files.move(project, box.root().resolve("store"));

    assertThat(run("log", "Ran 1 test").succeeded().err()).contains("Attached shop");
    assertThat(run("now").out()).isEqualTo("Next: retries\n");
    assertThat(run("status", "--all").out().lines()).hasSize(1);
  }

  @Test
  void ofTwoStrandedNamesakesNoneIsGuessedAndInitNamesForget() throws IOException {
    Path twin = box.project("other/shop", "repo").dir();
    run("now", "--set", "first").succeeded();
    box.run(twin, "now", "--set", "second").succeeded();
    Files.move(twin, box.root().resolve("away"));
    project = Files.move(project, box.root().resolve("store"));

    assertThat(run("log", "Ran 1 test").succeeded().err()).contains("`cairn init --name shop`");
    Sandbox.Run refused = run("init", "--name", "shop");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("cairn forget");
  }

  @Test
  void initSuggestsOnlyStrandedProjectsOfALikeName() throws IOException {
    Path moved = Files.move(box.project("billing", "home").dir(), box.root().resolve("billing-v2"));

    assertThat(box.json(box.repository("blog").dir(), "init").toString()).doesNotContain("billing");
    assertThat(box.json(moved, "init").toString()).contains("cairn init --name billing`");
  }

  @Test
  void entriesThatAMergeLeftInConflictAreServedWithAWarning() throws IOException {
    Path branch = box.project("branch", "repo").dir();
    run("decide", "Use attrs for models", "--rejected", "msgspec").succeeded();
    String id =
        box.json(branch, "decide", "Use msgspec for models", "--rejected", "attrs")
            .get("id")
            .asString();
    Files.copy(entryFile(branch, id), entryFile(project, id));

    assertThat(
            box.json(project, "context", "--task", "attrs or msgspec for models")
                .get("warnings")
                .toString())
        .containsOnlyOnce("conflict; ask the user")
        .contains("Use attrs for models", "Use msgspec for models");
    assertThat(run("plan", "attrs or msgspec for models").out())
        .contains("Past decisions conflict")
        .doesNotContain("Keep to");
  }

  @Test
  void twoSuccessorsOfOneEntryAreInConflict() throws IOException {
    Path branch = box.project("branch", "repo").dir();
    String old = id("decide", "Use pickle");
    Files.createDirectories(entryFile(branch, old).getParent());
    Files.copy(entryFile(project, old), entryFile(branch, old));
    String ours = id("decide", "Use attrs", "--supersedes", old);
    String theirs =
        box.json(branch, "decide", "Use msgspec", "--supersedes", old).get("id").asString();
    Files.copy(entryFile(branch, theirs), entryFile(project, theirs));

    assertThat(run("review", "list").out()).contains("In conflict: 2");
    assertThat(run("doctor", "--strict").out()).contains(ours, theirs);
    run("review", "accept", ours).succeeded();
    assertThat(run("review", "list").out()).contains("In conflict: 0");
  }

  @Test
  void aStrictCheckFailsOnADamagedEntry() throws IOException {
    Files.writeString(entryFile(project, id("decide", "Use NATS")), "<<<<<<< HEAD\n");

    run("check").succeeded();
    assertThat(run("check", "--strict").exitCode()).isEqualTo(1);
  }

  @Test
  void aPathThatWouldDisarmATextRuleIsNamed() {
    assertThat(
            run(
                    "decide",
                    "No prints",
                    "--forbid",
                    "text:print(",
                    "--file",
                    "scr/**",
                    "--file",
                    "REDME.md",
                    "--file",
                    "README.md",
                    "--file",
                    "*.md")
                .err())
        .contains("scr/** matches no file", "REDME.md matches no file")
        .doesNotContain("README.md", "*.md");
    assertThat(run("decide", "Plan a queue", "--file", "queue.js").err())
        .doesNotContain("matches no file");
  }

  @Test
  void theStoredSubjectIsShownAndAFilesNameIsNoNote() {
    assertThat(run("decide", "--why", "Speed", "Use", "orjson", "--rejected=ujson").out())
        .contains("  Use orjson\n");
    assertThat(run("now", "--set", "README.md").err()).contains("`cairn now --set - < README.md`");
    assertThat(run("now").out()).isEmpty();
  }

  @Test
  void anIdOfTheWrongKindIsSentToItsOwnCommand() {
    String staged = id("signal", "--type", "user-constraint", "--what", "No Friday releases");
    String candidate = id("signal", "--type", "decision", "--what", "Tabs");
    String entry = id("decide", "Use NATS", "--forbid", "dependency:kafkajs");

    assertThat(run("memory", "confirm", staged).err()).contains("cairn review accept " + staged);
    assertThat(run("review", "accept", entry).err()).contains("cairn memory confirm " + entry);
    assertThat(run("memory", "show", staged).out()).contains("staged · ").doesNotContain("active");
    assertThat(box.json(project, "memory", "show", candidate).get("status").asString())
        .isEqualTo("candidate");
    assertThat(run("memory", "confirm", entry).out()).contains("blocks");
    assertThat(run("memory", "archive", entry).out()).doesNotContain("block");
  }

  @Test
  void theReasonForReviewIsTranslated() {
    id("decide", "Use REST", "--rejected", "GraphQL");
    id("decide", "Use GraphQL");
    box.environment().put("CAIRN_LANG", "zh");

    assertThat(run("review", "list").out()).contains("Use REST").doesNotContain("It contradicts");
  }

  private static Path entryFile(Path folder, String id) {
    return folder.resolve(".cairn/memory/" + id + ".yaml");
  }

  private String id(String... arguments) {
    return box.json(project, arguments).get("id").asString();
  }

  private Sandbox.Run run(String... arguments) {
    return box.run(project, arguments);
  }
}
