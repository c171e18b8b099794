package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SharedLayerTest {
  private Team team;
  private Path rules;
  private Path shop;
  private String id;

  @BeforeEach
  void aRuleInALayer(@TempDir Path folder) {
    team = new Team(folder);
    rules = team.project("rules");
    id = "team::" + team.rule(rules, "Dynamic code", "eval(");
    team.push(rules);
    shop = team.project("shop");
  }

  private void add(Path project) {
    team.cairn(project, "layer", "add", "team", team.remote("rules"));
  }

  @Test
  void aRuleConfirmedOnceDeniesInTwoProjectsAndAnOverrideLiftsItInOne() throws IOException {
    Path blog = team.project("blog");
    add(shop);
    add(blog);
    team.push(shop);
    team.as("teammate");
    Path clone = team.cloneOf("shop", "clone");
    assertThat(team.denies(clone, "eval(x)")).isFalse();
    team.cairn(clone, "layer", "update", "--pinned");
    assertThat(team.git(clone, "status", "--porcelain")).isEmpty();
    assertThat(List.of(clone, blog)).allMatch(project -> team.denies(project, "eval(x)"));

    assertThat(team.box.run(clone, "memory", "archive", id).err()).contains("--reason");
    team.cairn(clone, "memory", "archive", id, "--reason", "This is a REPL");
    assertThat(team.cairn(clone, "memory", "show", id)).contains("It is unsafe", "This is a REPL");
    assertThat(team.denies(clone, "eval(x)")).isFalse();
    assertThat(team.denies(blog, "eval(x)")).isTrue();
    assertThat(team.cairn(clone, "layer", "list")).contains(id + " is overridden");

    team.cairn(clone, "memory", "restore", id.substring(id.length() - 7));
    assertThat(team.denies(clone, "eval(x)")).isTrue();
  }

  @Test
  void onlyAConfirmedEntryOverridesAConfirmedOneAndTheReplySaysSo() {
    add(shop);
    JsonNode written = team.box.json(shop, "decide", "Dynamic code", "--why", "Plugins need it");
    assertThat(written.path("warnings").toString()).contains(id);
    String own = written.path("id").asString();
    assertThat(team.denies(shop, "eval(x)")).isTrue();
    assertThat(team.cairn(shop, "context", "--task", "Add dynamic code", "--json"))
        .contains("holds until a person confirms " + own);

    team.cairn(shop, "memory", "confirm", own);
    assertThat(team.denies(shop, "eval(x)")).isFalse();
    assertThat(team.cairn(shop, "context", "--task", "Add dynamic code", "--json"))
        .contains(id + " (Dynamic code) is overridden by " + own);
    assertThat(team.cairn(shop, "context", "--task", "Fix the footer", "--json"))
        .doesNotContain("overridden");
  }

  @Test
  void aLayerMovesOnlyWhenItIsUpdated() {
    add(shop);
    team.cairn(rules, "memory", "archive", id.replace("team::", ""));
    team.rule(rules, "Raw HTML", "innerHTML");
    team.push(rules);
    team.cairn(shop, "layer", "update", "--pinned");
    assertThat(team.denies(shop, "a.innerHTML = b")).isFalse();

    assertThat(team.cairn(shop, "layer", "update"))
        .containsSubsequence("Archived: Dynamic code", "Added: Raw HTML");
    assertThat(team.denies(shop, "a.innerHTML = b")).isTrue();

    team.cairn(shop, "layer", "remove", "team");
    assertThat(team.denies(shop, "a.innerHTML = b")).isFalse();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The spy is a shell script")
  void readingACloneStartsNoProgramAndFetchesNothing() throws IOException {
    add(shop);
    team.push(shop);
    team.as("stranger");
    Path clone = team.cloneOf("shop", "clone");
    Path spy = Files.createDirectories(team.box.root().resolve("spy")).resolve("git");
    Files.writeString(spy, "#!/bin/sh\necho \"$@\" >>\"$0.log\"\nexit 128\n");
    assertThat(spy.toFile().setExecutable(true)).isTrue();
    team.box.environment().put("PATH", spy.getParent().toString());

    for (String command :
        List.of(
            "context --task code",
            "plan code",
            "find code",
            "memory list",
            "status",
            "layer list")) {
      assertThat(team.cairn(clone, (command + " --json").split(" ", -1)))
          .as(command)
          .contains("cairn layer update --pinned");
    }
    assertThat(team.denies(clone, "eval(x)")).isFalse();
    assertThat(spy.resolveSibling("git.log")).doesNotExist();
    assertThat(team.box.root().resolve("stranger/.cairn/layers")).doesNotExist();

    assertThat(team.box.run(clone, "layer", "update").exitCode()).isOne();
    assertThat(spy.resolveSibling("git.log")).content().contains("clone");
  }

  @Test
  void badNamesAndSourcesAreRefusedWhetherTypedOrCloned() throws IOException {
    Path config = shop.resolve(".cairn/config.yaml");
    String before = Files.readString(config);
    String good = team.remote("rules");
    for (List<String> bad :
        List.of(
            List.of("../x", good, "cannot name a layer"),
            List.of("--upload-pack=x", good, "cannot name a layer"),
            List.of("user", good, "cannot name a layer"),
            List.of("team", "../rules", "is no source"),
            List.of("team", "--upload-pack=x", "is no source"),
            List.of("team", "ext::x", "is no source"),
            List.of("team", "http://dev:hunter2@127.0.0.1/x", "holds credentials"),
            List.of("team", team.remote("missing"), "Cannot fetch"))) {
      assertThat(team.box.run(shop, "layer", "add", "--", bad.get(0), bad.get(1)).err())
          .contains(bad.get(2));
      assertThat(config).hasContent(before);
      Files.writeString(
          config,
          before + "layers: [{name: '%s', source: '%s'}]\n".formatted(bad.get(0), bad.get(1)));
      assertThat(team.box.run(shop, "layer", "update").err()).contains(bad.get(2));
      Files.writeString(config, before);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "../../x, is no full commit id",
    "0123456789012345678901234567890123456789, has no commit"
  })
  void aBadCommitIsNamed(String commit, String error) throws IOException {
    add(shop);
    Path config = shop.resolve(".cairn/config.yaml");
    Files.writeString(
        config,
        Files.readString(config).replace(team.git(rules, "rev-parse", "HEAD").strip(), commit));

    Sandbox.Run run = team.box.run(shop, "layer", "update", "--pinned");
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).contains(error);
  }

  @Test
  void layersDoNotNest() {
    add(shop);
    team.push(shop);

    assertThat(team.box.run(rules, "layer", "add", "shop", team.remote("shop")).err())
        .contains("do not nest");
    assertThat(team.git(rules, "status", "--porcelain")).isEmpty();
  }

  @Test
  void aPromotedEntryWaitsInACheckoutToBeCommitted() {
    add(shop);
    String own = team.rule(shop, "Raw HTML", "innerHTML");
    String said = team.cairn(shop, "memory", "promote", own, "--to", "team");
    Path checkout = Path.of(said.replaceAll("(?s).* in (/.*)\\. Commit.*", "$1"));
    assertThat(team.git(checkout, "status", "--porcelain"))
        .isEqualTo("?? .cairn/memory/" + own + ".yaml\n");
    team.push(checkout);

    Path blog = team.project("blog");
    add(blog);
    assertThat(team.denies(blog, "a.innerHTML = b")).isTrue();
  }

  @Test
  void anEntryThatAgreesWithTheLayerLiftsNoneOfItsRules() {
    add(shop);
    String own = team.rule(shop, "Dynamic code", "new Function(");

    assertThat(team.denies(shop, "eval(x)")).isTrue();
    assertThat(team.denies(shop, "new Function(x)")).isTrue();

    team.cairn(shop, "memory", "edit", own, "--forbid", "text:eval(", "--file", "lib/**");
    assertThat(team.denies(shop, "eval(x)")).isTrue();

    team.cairn(shop, "memory", "edit", own, "--file", "");
    assertThat(team.cairn(shop, "context", "--task", "Run dynamic code"))
        .contains(own)
        .doesNotContain(id);
    assertThat(team.cairn(shop, "layer", "list")).doesNotContain("overridden");
  }

  @Test
  void statusCountsWhatTheLayersAdd() {
    add(shop);

    assertThat(team.cairn(shop, "status")).containsPattern("from layers +1\n");
  }

  @Test
  void aFolderWithoutGitIsCopiedAndItsFilesAndConditionsAreItsOwn() throws IOException {
    Path folder = Files.createDirectories(team.box.root().resolve("plain"));
    team.cairn(folder, "init", "--store", "repo");
    team.cairn(
        folder,
        "decide",
        "Use Postgres",
        "--why",
        "Joins",
        "--file",
        "db/schema.sql",
        "--revisit",
        "exists(.cairn)");
    team.cairn(folder, "decide", "Use NATS", "--why", "Small", "--revisit", "date >= 2001-01-01");
    team.cairn(shop, "layer", "add", "plain", folder.toString());

    assertThat(team.cairn(shop, "context", "--task", "Tune Postgres", "--json"))
        .contains("\"layer\":\"plain\"")
        .doesNotContain("stale", ".cairn exists");
    assertThat(team.cairn(shop, "context", "--task", "Tune NATS", "--json"))
        .contains("2001-01-01 has come");
  }
}
