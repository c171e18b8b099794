package dev.cairn.cli.curate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.cli.shell.TextWidth;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Naming, listing and ruling on many entries. */
class CuratingTest {
  private Sandbox box;
  private GitFixture repository;
  private String redis;

  @BeforeEach
  void openProject(@TempDir Path folder) {
    box = new Sandbox(folder);
    box.environment().put("NO_COLOR", "1");
    repository = box.project("shop", "repo");
    redis = id("decide", "Cache in Redis", "--why", "Speed", "--domain", "storage");
    id("decide", "Cache pages at the edge", "--why", "Far users");
    id("gotcha", "Refunds run twice", "--fix", "Send the key");
  }

  @Test
  void aUniquePartStandsForAnId() {
    assertThat(id("memory", "show", "REDIS")).isEqualTo(redis);
    assertThat(id("memory", "edit", "in_red", "--reason", "Latency")).isEqualTo(redis);
    id("decide", "Use Valkey", "--why", "Licence", "--supersedes", "redis");
    run("memory", "promote", "valkey", "--to", "user").succeeded();

    assertThat(list("--status", "superseded")).contains("Cache in Redis");
    assertThat(id("memory", "show", "user::")).startsWith("user::mem_").contains("valkey");
  }

  @Test
  void aPartOfSeveralIdsListsThemAndChangesNothing() {
    Sandbox.Run refused = run("memory", "archive", "refunds", "cache");

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("2 ids", redis + " (Cache in Redis)", "at the edge");
    assertThat(run("memory", "archive", "refunds", "nowhere").err()).contains("No entry has");
    assertThat(list("--status", "archived")).isEmpty();
  }

  @Test
  void inReviewAPartNeedOnlyBeUniqueAmongWhatWaits() {
    stage("Cache nothing private");
    json("signal", "--type", "user-constraint", "--what", "Sign commits", "--layer", "user");

    assertThat(json("review", "accept", "cache", "sign_comm").get("reviewed")).hasSize(2);
    assertThat(list("--origin", "confirmed")).contains("Cache nothing private", "Sign commits");
    assertThat(run("review", "accept", "redis").err()).contains(redis + " is an entry");
  }

  @Test
  void severalIdsGiveAListAndOneGivesItsEntry() {
    assertThat(json("memory", "confirm", "redis", "refunds").get("entries"))
        .extracting(entry -> entry.get("origin").asString())
        .containsExactly("confirmed", "confirmed");
    assertThat(json("memory", "archive", redis).get("status").asString()).isEqualTo("archived");
  }

  @Test
  void filtersNarrowTheListAndAreRefusedBesideAnId() {
    repository.write("old.js", "run();\n").commit("Add it");
    id("gotcha", "It hangs", "--fix", "Wait", "--file", "old.js");
    repository.delete("old.js").commit("Drop it");

    assertThat(list("--stale")).containsExactly("It hangs");
    assertThat(list("--type", "gotcha", "--match", "KEY twice"))
        .containsExactly("Refunds run twice");
    assertThat(list("--domain", "storage")).containsExactly("Cache in Redis");
    assertThat(run("memory", "archive", redis, "--stale").exitCode()).isEqualTo(2);
  }

  @Test
  void theListFitsTheWindowWithIdsThatWork() {
    id("decide", "缓存".repeat(40), "--why", "Speed");
    box.environment().put("COLUMNS", "60");

    List<String> lines = box.type("", repository.dir(), "memory", "list").out().lines().toList();

    assertThat(lines).hasSize(5).allMatch(line -> TextWidth.of(line) <= 60);
    assertThat(lines.get(0)).startsWith("ID").endsWith("SUBJECT");
    assertThat(id("memory", "show", lines.get(1).split(" ", 2)[0])).isEqualTo(redis);
  }

  @Test
  void aPipeGetsOnlyRowsWithWholeIds() {
    assertThat(run("memory", "list").out().lines())
        .hasSize(3)
        .first()
        .asString()
        .startsWith(redis + " ");
  }

  @Test
  void allRulesOnWhatPassesTheFilters() {
    Stream.of("No Friday releases", "No weekend releases", "Money in cents").forEach(this::stage);

    json("review", "reject", "--all", "--match", "releases");

    assertThat(json("review").findValuesAsString("subject")).containsExactly("Money in cents");
    assertThat(run("review", "accept", "--all", "cents").exitCode()).isEqualTo(2);
  }

  @Test
  void theDialogueCountsAndStepsBackEvenFromItsEnd() {
    stage("Cache nothing private");

    String shown =
        box.type(
                "d\nu\na\ns\na\nu\nd\n",
                repository.dir(),
                "review",
                "--unconfirmed",
                "--match",
                "cache")
            .succeeded()
            .out();

    assertThat(shown.lines().filter(line -> line.endsWith(" of 3")))
        .containsExactly("1 of 3", "2 of 3", "1 of 3", "2 of 3", "3 of 3", "3 of 3");
    assertThat(list("--origin", "confirmed")).containsExactly("Cache nothing private");
    assertThat(list("--status", "archived")).containsExactly("Cache pages at the edge");
  }

  private void stage(String what) {
    json("signal", "--type", "user-constraint", "--what", what);
  }

  private List<String> list(String... filters) {
    return json(Stream.concat(Stream.of("memory", "list"), Stream.of(filters))
            .toArray(String[]::new))
        .findValuesAsString("subject");
  }

  private String id(String... arguments) {
    return json(arguments).get("id").asString();
  }

  private JsonNode json(String... arguments) {
    return box.json(repository.dir(), arguments);
  }

  private Sandbox.Run run(String... arguments) {
    return box.run(repository.dir(), arguments);
  }
}
