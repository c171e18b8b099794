package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserLayerTest {
  private Team team;
  private Path shop;
  private Path blog;

  @BeforeEach
  void twoProjects(@TempDir Path folder) {
    team = new Team(folder);
    shop = team.project("shop");
    blog = team.box.project("blog", "home").dir();
  }

  @Test
  void aRuleHoldsInEveryProjectAndIsWrittenIntoNone() {
    String staged =
        team.id(
            shop,
            "signal",
            "--type",
            "user-constraint",
            "--what",
            "Log with zebralog",
            "--reason",
            "Taste",
            "--forbid",
            "text:console.log",
            "--layer",
            "user");
    assertThat(team.cairn(blog, "review", "list")).contains(staged);
    team.cairn(blog, "review", "accept", staged);

    assertThat(List.of(shop, blog)).allMatch(project -> team.denies(project, "console.log(1)"));
    assertThat(team.cairn(shop, "context", "--task", "Log with zebralog", "--json"))
        .contains("\"layer\":\"user\"");
    team.cairn(shop, "decide", "Use Postgres", "--why", "Joins");
    team.cairn(shop, "session-end", "--summary", "Chose Postgres for the orders table");
    assertThat(Sandbox.snapshot(shop.resolve(".cairn")).values())
        .noneMatch(text -> text.contains("zebralog"));
  }

  @Test
  void aPromotedEntryIsCuratedFromAnyProject() {
    String id = team.rule(shop, "Dynamic code", "eval(");
    team.cairn(shop, "memory", "promote", id, "--to", "user");
    assertThat(team.denies(blog, "eval(x)")).isTrue();
    assertThat(team.cairn(blog, "memory", "list")).contains("user::" + id);

    team.cairn(blog, "memory", "archive", "user::" + id, "--reason", "Too strict");
    assertThat(team.denies(blog, "eval(x)")).isFalse();
    assertThat(team.denies(shop, "eval(x)")).isTrue();
    assertThat(team.cairn(blog, "memory", "show", "user::" + id)).contains("Too strict");
    assertThat(team.cairn(blog, "memory", "list", "--status", "archived")).contains("user::" + id);
  }

  @Test
  void aPartOfAPromotedIdMeansTheCopyThatBinds() {
    String id = team.rule(shop, "Dynamic code", "eval(");
    team.cairn(shop, "memory", "promote", "dynamic", "--to", "user");

    team.cairn(shop, "memory", "archive", "dynamic");

    assertThat(team.cairn(shop, "memory", "show", id)).contains("archived");
    assertThat(team.cairn(shop, "memory", "show", "dynamic")).contains("user::" + id, "active");
  }

  @Test
  void aReportForASharedLayerIsRefused() {
    assertThat(team.box.run(shop, "decide", "Use NATS", "--layer", "team").err())
        .contains("memory promote");
  }
}
