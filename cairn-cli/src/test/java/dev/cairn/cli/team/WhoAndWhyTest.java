package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class WhoAndWhyTest {
  private Sandbox box;
  private Path shop;
  private String id;

  @BeforeEach
  void anEntry(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder);
    Files.writeString(
        box.root().resolve("home/.gitconfig"), "[user]\nname = Zoë\nemail = dev@example.com\n");
    shop = box.project("shop", "repo").dir();
    id = box.json(shop, "decide", "Use Postgres", "--why", "joins").path("id").asString();
  }

  @Test
  void showGivesEachStepWithItsAuthorAndReason() {
    box.environment().put("GIT_AUTHOR_NAME", "Zoë");
    box.run(shop, "memory", "confirm", id).succeeded();
    box.run(shop, "memory", "archive", id, "--reason", "We left SQL").succeeded();
    box.run(shop, "memory", "restore", id).succeeded();

    assertThat(box.run(shop, "memory", "show", id).out())
        .containsSubsequence("confirmed · Zoë <", "archived · Zoë <", "— We left SQL", "restored");
  }

  @Test
  void aReasonCanBeGivenLaterAndIsNotedOnce() {
    box.run(shop, "memory", "archive", id).succeeded();
    box.run(shop, "memory", "archive", id, "--reason", "Gone").succeeded();

    assertThat(box.json(shop, "memory", "archive", id, "--reason", "Gone").path("history"))
        .extracting(event -> event.path("reason").asString(""))
        .containsExactly("", "Gone");
  }

  @Test
  void supersedingInReviewNotesTheReasonOfTheSuccessor() {
    box.run(shop, "memory", "confirm", id).succeeded();
    JsonNode staged =
        box.json(shop, "decide", "Use SQLite", "--why", "One file", "--supersedes", id);
    box.run(shop, "review", "accept", staged.path("id").asString()).succeeded();

    JsonNode last = box.json(shop, "memory", "show", id).path("history").path(1);
    assertThat(last.path("action").asString()).isEqualTo("superseded");
    assertThat(last.path("reason").asString()).isEqualTo("One file");
    assertThat(last.path("by").asString()).contains("@");
  }

  @Test
  void archivingTakesNoOtherOptionOfEdit() {
    assertThat(box.run(shop, "memory", "archive", id, "--what", "x").err())
        .contains("--what goes only with edit");
  }
}
