package dev.cairn.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.session.PlayedSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Sessions of several hosts, played through the commands that {@code install} wrote. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class UnwrappedSessionIT {
  private static final JsonMapper JSON = JsonMapper.shared();

  private Desk desk;
  private PlayedSession claude;

  @BeforeEach
  void install(@TempDir Path folder) {
    desk = new Desk(folder, "repo");
    desk.run("install claude gemini cursor --scope project").succeeded();
    claude =
        new PlayedSession(
            "one",
            desk.project,
            desk.home.resolve("one.jsonl"),
            event -> hook(".claude/settings.json", event));
  }

  @Test
  void anotherHostTakesOverFromASessionThatWasKilledInMidTurn() {
    claude.start();
    claude.prompt("Make refunds idempotent");
    claude.edit("src/refund.js");
    claude.edit("src/ledger.js");
    claude.todos(1, "Add the key", "Migrate old refunds", "Run the tests");
    // It dies here. No event follows the to-dos, and the last line is half written.
    append("{\"type\":\"assistant\",\"message\":{\"content\":[{\"type\":\"te");

    assertThat(send(".gemini/settings.json", "SessionStart", Map.of("source", "startup")))
        .contains("Make refunds idempotent", "src/refund.js", "src/ledger.js", "cut off")
        .contains("Migrate old refunds", "Run the tests")
        .doesNotContain("Add the key");
  }

  @Test
  void theNextSessionIsWarnedOfWhatTheUserRejectedThoughNoToolWasCalled() {
    String rule = "We tried Redis and it broke production, never again";
    send(".cursor/hooks.json", "beforeSubmitPrompt", Map.of("prompt", rule));

    assertThat(claude.prompt("Cache the catalogue in Redis")).contains(rule);
  }

  private String send(String settings, String event, Map<String, String> members) {
    Map<String, String> all = new HashMap<>(members);
    all.putAll(Map.of("hook_event_name", event, "session_id", "two", "cwd", "" + desk.project));
    return hook(settings, JSON.writeValueAsString(all));
  }

  private String hook(String settings, String event) {
    try {
      String name = JSON.readTree(event).path("hook_event_name").asString();
      JsonNode command =
          JSON.readTree(desk.read(settings)).at("/hooks/" + name).findValue("command");
      return desk.start(List.of("sh", "-c", command.asString()), desk.project, event)
          .succeeded()
          .out();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void append(String text) {
    PlayedSession.append(desk.home.resolve("one.jsonl"), text);
  }
}
