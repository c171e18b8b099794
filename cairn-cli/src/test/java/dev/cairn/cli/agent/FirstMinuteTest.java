package dev.cairn.cli.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code cairn setup}, on a machine whose only agent is a mock of Claude Code. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The mock agent is a shell script")
class FirstMinuteTest {
  private Sandbox box;
  private Path home;
  private Path shop;
  private Path modelStarted;

  @BeforeEach
  void aRepositoryWithAPolicy(@TempDir Path folder) {
    box = new Sandbox(folder);
    home = box.root().resolve("home");
    modelStarted = box.root().resolve("bin/claude.started");
    String mock =
        "#!/bin/sh\n: > \"$0.started\"\nwhile read -r _; do :; done\necho '{\"entries\": []}'\n";
    Path claude = Desk.write(box.root().resolve("bin/claude"), mock.getBytes(UTF_8));
    assertThat(claude.toFile().setExecutable(true)).isTrue();
    box.environment().put("PATH", claude.getParent().toString());
    box.environment().put("NO_COLOR", "1");
    Desk.write(home.resolve(".gitconfig"), new byte[0]);
    var repository = box.repository("shop");
    repository
        .write(
            "CONTRIBUTING.md",
            "# Style\n\nDo not use moment for dates, because it doubles the bundle.\n")
        .commit("Describe the style");
    shop = repository.dir();
  }

  @Test
  void yesDoesItAllButStartsNoModel() {
    Map<String, String> project = Sandbox.snapshot(shop);

    String out = box.type("y\ny\n", shop, "setup", "--yes").succeeded().out();

    assertThat(out)
        .contains(
            "shop is now a Cairn project",
            "Connected: claude\n",
            "CONTRIBUTING.md:3",
            "it doubles the bundle");
    assertThat(home.resolve(".claude/settings.json")).content().contains("hook");
    assertThat(Sandbox.snapshot(shop)).isEqualTo(project);
    assertThat(modelStarted).doesNotExist();
  }

  @Test
  void withoutAYesItShowsThePlanAndChangesNothing() {
    Map<String, String> before = Sandbox.snapshot(box.root());

    Sandbox.Run script = box.pipe("y\n", shop, "setup");
    Sandbox.Run declined = box.type("repo\nn\n", shop, "setup").succeeded();
    box.type("repo\n", shop, "setup").succeeded();

    assertThat(script.exitCode()).isEqualTo(2);
    assertThat(script.out()).contains(shop.toString(), ".claude.json");
    assertThat(script.err()).contains("--yes");
    assertThat(declined.out()).contains(".cairn/", ".mcp.json", "Nothing was changed.");
    assertThat(Sandbox.snapshot(box.root())).isEqualTo(before);
  }

  @Test
  void aModelStartsOnlyOnAYesOfItsOwn() {
    assertThat(box.type("\n\n\n", shop, "setup").succeeded().out()).contains("claude can distil");
    assertThat(modelStarted).doesNotExist();

    box.type("y\n", shop, "setup").succeeded();
    assertThat(modelStarted).exists();
  }

  @Test
  void aSecondRunFromAnyFolderChangesNothingAndShowsAnEntry() throws IOException {
    box.run(shop, "setup", "--store", "repo", "--yes").succeeded();
    box.run(shop, "decide", "Keep REST", "--why", "Clients cache by URL").succeeded();
    Path below = Files.createDirectory(shop.resolve("src"));
    Map<String, String> before = Sandbox.snapshot(shop);

    assertThat(box.run(below, "setup").succeeded().out()).contains("set up already");
    assertThat(box.run(below, "setup", "--yes").succeeded().out())
        .contains("a Cairn project already", "Clients cache by URL");
    assertThat(Sandbox.snapshot(shop)).isEqualTo(before);
  }

  @Test
  void aTeammateIsToldOfALayerThatTheCloneLacks() throws IOException {
    box.run(shop, "init", "--store", "repo", "--no-scan").succeeded();
    Files.writeString(
        shop.resolve(".cairn/config.yaml"),
        "layers:\n  - {name: team, source: /rules}\n",
        StandardOpenOption.APPEND);

    assertThat(box.run(shop, "setup", "--yes").succeeded().err())
        .contains("cairn layer update --pinned")
        .doesNotContain("cairn scan");
  }

  @Test
  void anAgentThatHasCairnKeepsItsScope() {
    box.run(shop, "install", "claude", "--scope", "user").succeeded();

    var steps =
        box.json(shop, "setup", "claude", "codex", "--store", "repo", "--yes").at("/agents/steps");

    assertThat(
            steps
                .valueStream()
                .map(it -> it.get("agent").asString() + " " + it.get("scope").asString()))
        .containsOnly("claude user", "codex project");
  }

  @Test
  void aRefusalComesBeforeTheFirstWrite() {
    Map<String, String> before = Sandbox.snapshot(box.root());

    assertThat(box.run(shop, "setup", "emacs", "--yes").err()).contains("Unknown agent");
    assertThat(box.run(home, "setup").err()).contains("would become one project");
    assertThat(Sandbox.snapshot(box.root())).isEqualTo(before);
  }

  @Test
  void aBrokenSettingsFileIsNamedAndStopsNothingElse() {
    Desk.write(home.resolve(".claude/settings.json"), "{broken".getBytes(UTF_8));

    Sandbox.Run run = box.run(shop, "setup", "claude", "codex", "--yes");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out()).contains("Connected: codex\n");
    assertThat(run.err()).contains("settings.json was left as it is");
  }

  @Test
  void saysSoWhenItFindsNoAgentAndKnowsNothing() {
    box.environment().put("PATH", "");

    assertThat(box.run(box.repository("bare").dir(), "setup", "--yes").succeeded().out())
        .contains("No coding agent was found", "cairn decide")
        .doesNotContain("One thing", "cairn learn");
  }
}
