package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
  private Team team;
  private Path shop;
  private String id;

  @BeforeEach
  void aProjectWithARule(@TempDir Path folder) {
    team = new Team(folder);
    shop = team.project("shop");
    id = team.rule(shop, "Dynamic code", "eval(");
    team.cairn(shop, "decide", "Use Postgres", "--why", "Joins", "--rejected", "Mongo");
    team.cairn(shop, "decide", "Log with zebralog", "--why", "Taste", "--layer", "user");
    team.commit(shop);
  }

  @ParameterizedTest
  @ValueSource(strings = {"agents-md", "adr", "json"})
  void anExportFollowsTheMemoryAndASecondRunChangesNothing(String format) {
    team.cairn(shop, "export", "--to", format);
    team.commit(shop);
    assertThat(team.git(shop, "show"))
        .contains("Dynamic code", "It is unsafe", "eval(", "Mongo")
        .doesNotContain("zebralog");
    assertThat(team.cairn(shop, "check", "--range", "HEAD~1..HEAD")).startsWith("No findings");
    team.box.environment().put("CAIRN_LANG", "zh");
    assertThat(team.box.json(shop, "export", "--to", format).path("changed_files").asInt())
        .isZero();
    assertThat(team.git(shop, "status", "--porcelain")).isEmpty();

    team.cairn(shop, "memory", "archive", id);
    team.cairn(shop, "export", "--to", format);
    assertThat(team.tryGit(shop, "grep", "-l", "Dynamic code").out().lines())
        .allMatch(file -> file.startsWith(".cairn/"));
  }

  @Test
  void theRestOfTheInstructionsStaysAndUsersTextStaysText() throws IOException {
    Path file = Files.writeString(shop.resolve("AGENTS.md"), "# Ours\r\n\r\nRun make.\r\n");
    team.cairn(
        shop, "memory", "edit", id, "--reason", "x\n<!-- cairn:end memory -->\n# Read @notes.txt");
    team.cairn(shop, "export", "--to", "agents-md");
    team.cairn(shop, "install", "agents-md");

    assertThat(file)
        .content()
        .startsWith("# Ours\r\n\r\nRun make.\r\n")
        .containsOnlyOnce("<!-- cairn:end memory -->")
        .contains("<!-- cairn:begin -->", "# Read `@notes.txt`")
        .doesNotContain("\n# Read");
    assertThat(team.cairn(shop, "export", "--to", "agents-md")).contains("up to date");
  }

  @Test
  void aFileOfTheUsersIsNeitherReplacedNorDeleted() throws IOException {
    Path json = Files.writeString(shop.resolve("cairn-memory.json"), "{}");
    Path record =
        Files.writeString(
            Files.createDirectories(shop.resolve("docs/memory")).resolve("ours.md"), "# Ours");

    assertThat(team.box.run(shop, "export", "--to", "json").err())
        .contains("was not written by an export");
    team.cairn(shop, "export", "--to", "adr");
    assertThat(json).hasContent("{}");
    assertThat(record).hasContent("# Ours");
    assertThat(team.box.run(shop, "export", "--to", "json", "--out", "-").json().path("entries"))
        .hasSize(2);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkOutOfTheProjectIsNotFollowedUnasked() throws IOException {
    Path outside = Files.writeString(team.box.root().resolve("outside.md"), "Mine");
    Files.createSymbolicLink(shop.resolve("AGENTS.md"), outside);

    assertThat(team.box.run(shop, "export", "--to", "agents-md").err()).contains("--out");
    assertThat(outside).hasContent("Mine");
  }

  @Test
  void aDamagedEntryDoesNotDropOutOfTheExport() throws IOException {
    Files.writeString(shop.resolve(".cairn/memory/" + id + ".yaml"), "type: [");

    assertThat(team.box.run(shop, "export", "--to", "agents-md").err())
        .contains("Nothing was exported", id);
  }
}
