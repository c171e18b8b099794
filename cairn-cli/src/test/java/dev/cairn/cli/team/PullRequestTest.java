package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PullRequestTest {
  private Team team;
  private Path shop;
  private String id;

  @BeforeEach
  void aBranchThatBreaksARule(@TempDir Path folder) throws IOException {
    team = new Team(folder);
    shop = team.project("shop");
    id = team.rule(shop, "Dynamic code", "eval(");
    team.push(shop);
    team.git(shop, "checkout", "-q", "-b", "work");
    Files.writeString(shop.resolve("app.js"), "eval(x)\n");
  }

  private Sandbox.Run check(String... options) {
    team.git(shop, "add", "-A");
    team.git(shop, "commit", "-q", "--allow-empty", "-m", "Work");
    List<String> arguments = new ArrayList<>(List.of("check", "--range", "main..work"));
    arguments.addAll(List.of(options));
    return team.box.run(shop, arguments.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(strings = {"archived", "removed", "damaged", "unconfirmed", "edited", "narrowed"})
  void aRuleThatIsLiftedWithNoReasonStillBlocks(String way) throws IOException {
    Path file = shop.resolve(".cairn/memory/" + id + ".yaml");
    switch (way) {
      case "archived" -> team.cairn(shop, "memory", "archive", id);
      case "removed" -> Files.delete(file);
      case "damaged" -> Files.writeString(file, "type: [");
      case "unconfirmed" ->
          Files.writeString(
              file, Files.readString(file).replace("origin: confirmed", "origin: reported"));
      case "edited" -> team.cairn(shop, "memory", "edit", id, "--forbid", "text:other");
      default -> team.cairn(shop, "memory", "edit", id, "--file", "lib/**");
    }

    Sandbox.Run run = check();
    assertThat(run.exitCode()).isOne();
    assertThat(run.out())
        .startsWith("This change lifts the confirmed rule text:eval(")
        .contains("still holds", "app.js:1: blocker", "1 blocker and 0 warnings");
  }

  @Test
  void aRuleThatIsRetiredWithAReasonPassesAndComesFirst() {
    team.cairn(shop, "memory", "archive", id, "--reason", "This is a REPL");
    String added = team.id(shop, "decide", "Use a sandbox", "--why", "Input is untrusted");

    assertThat(check("--format", "markdown").succeeded().out())
        .startsWith("### This change lifts confirmed rules")
        .containsSubsequence(
            "Dynamic code", "from Dev: \"This is a REPL\"", "No findings", "Use a sandbox");
    assertThat(check("--json").json().path("memory_changes"))
        .extracting(it -> it.path("change").asString() + " " + it.path("id").asString())
        .containsExactly("archived " + id, "added " + added);
    team.git(shop, "checkout", "-q", "main");
    assertThat(check().exitCode()).as("whatever is checked out").isZero();
  }

  @Test
  void aRuleThatMovesToALayerOrIsWidenedIsNotLifted() {
    Path rules = team.project("rules");
    team.cairn(shop, "layer", "add", "team", rules.toString());
    team.cairn(shop, "memory", "promote", id, "--to", "team");
    team.commit(rules);
    team.cairn(shop, "layer", "update");
    team.cairn(shop, "memory", "archive", id);
    assertThat(check().out()).contains("app.js:1: blocker").doesNotContain("lifts", "now blocks");

    String scoped = team.rule(shop, "Raw HTML", "innerHTML");
    team.cairn(shop, "memory", "edit", scoped, "--file", "lib/**");
    team.commit(shop);
    team.git(shop, "branch", "-f", "main");
    team.cairn(shop, "memory", "edit", scoped, "--file", "");
    assertThat(check().out()).startsWith("Changed: Raw HTML").contains("now blocks text:innerHTML");
  }

  @Test
  void aReviewerIsToldWhatStartsToBlock() {
    team.rule(shop, "Raw HTML", "innerHTML");
    team.cairn(shop, "decide", "Use Postgres", "--why", "Joins", "--forbid", "text:mongo");

    assertThat(check("--format", "markdown").out())
        .contains("Raw HTML — It is unsafe\n  - Now blocks `text:innerHTML`")
        .doesNotContain("text:mongo");
  }

  @Test
  void aRuleThatTheBaseGainedSinceHolds() throws IOException {
    Files.writeString(shop.resolve("app.js"), "a.innerHTML = b\n");
    team.commit(shop);
    team.git(shop, "checkout", "-q", "main");
    team.rule(shop, "Raw HTML", "innerHTML");
    team.commit(shop);
    team.git(shop, "checkout", "-q", "work");

    JsonNode report = check("--json").json();
    assertThat(report.path("findings").path(0).path("subject").asString()).isEqualTo("Raw HTML");
    assertThat(report.path("memory_changes")).isEmpty();
  }

  @Test
  void aLayersRuleIsLiftedByAnOverrideAndNotByRemovingTheLayer() throws IOException {
    Path rules = shop;
    shop = team.project("blog");
    team.cairn(shop, "layer", "add", "team", rules.toString());
    team.commit(shop);
    team.git(shop, "checkout", "-q", "-b", "work");
    Files.writeString(shop.resolve("app.js"), "eval(x)\n");
    team.cairn(shop, "layer", "remove", "team");
    assertThat(check().out()).contains("Removed: Dynamic code", "app.js:1: blocker");

    team.git(shop, "checkout", "main", "--", ".cairn/config.yaml");
    team.cairn(shop, "memory", "archive", "team::" + id, "--reason", "This is a REPL");
    assertThat(check().succeeded().out()).contains("Overridden: Dynamic code", "This is a REPL");
  }

  @Test
  void usersTextStaysTextInBothFormats() throws IOException {
    String text =
        "@all fix #1 [a](https://example.com) <img src=x> `b` :tada: 50%\n::error::x\n/merge";
    team.cairn(shop, "memory", "edit", id, "--reason", text);
    Files.move(shop.resolve("app.js"), shop.resolve("a,b`@c.js"));

    String comment = check("--format", "markdown").out();
    assertThat(comment)
        .doesNotContain("@all", "#1", "[a]", "https://", " <img", ":tada:", "\n/merge", "\n::")
        .contains("`` a,b`@c.js:1 ``");
    assertThat(comment.replace("\u200B", "").replace("\\", "")).contains(text.replace('\n', ' '));
    assertThat(check("--format", "github").out().lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("::error file=a%2Cb`@c.js,line=1,title=Cairn::")
                    .contains("50%25 ::error::x"),
            line -> assertThat(line).startsWith("::notice title=Cairn::Changed: Dynamic code"));
  }
}
