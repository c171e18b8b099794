package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsIT extends Workspace {
  private static final String CORE = "q7rk2vx9lm4tz8wb" + "3nc6yd1pf5hg0jsea2uo";
  private static final String KEY = "ghp" + "_" + CORE;

  /** Each {@code %} stands for text with a key in it, and {@code ID} for an entry's id. */
  private static final List<String> WRITES =
      List.of(
          "decide % --why % --rejected % --revisit % --file % --forbid text:%",
          "gotcha % --cause % --fix %",
          "signal --type user-constraint --what % --reason % --said %",
          "signal --type historical-reference --what % --commit %",
          "memory edit ID --what % --reason % --fix % --keyword %",
          "session-end --summary % --decision % --unresolved %",
          "log %",
          "now --set %",
          "state --set %");

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void everyCommandAndToolRedactsAndSaysSo(String store) throws IOException {
    init(store);
    String id = decide("REST");

    for (String write : WRITES) {
      String[] arguments =
          Stream.of(write.split(" ", -1))
              .map(word -> word.replace("ID", id).replace("%", KEY + " in ci.yml"))
              .toArray(String[]::new);
      Sandbox.Run run = box.run(project, arguments).succeeded();
      assertThat(run.out() + run.err()).as(write).contains("Redacted").doesNotContain(CORE);
    }
    try (Server server = new Server(box, project)) {
      assertThat(
              server.call("cairn_note", Map.of("kind", "log", "text", "Set " + KEY + " in ci.yml")))
          .contains("Redacted");
      server.decide("Rotate " + KEY, "token=" + CORE);
      server.call("cairn_context", Map.of("task", "Use " + KEY));
    }
    box.run(project, "decide", "Vault", "--why", "safer", "--domain", KEY);
    box.run(project, "init", "--name", KEY);
    String prompt =
        "{\"hook_event_name\":\"UserPromptSubmit\",\"session_id\":\"s\",\"prompt\":\"%s\"}";
    box.pipe(prompt.formatted("Rotate " + KEY), project, "hook").succeeded();

    assertNoFileHasTheKey();
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void commitMessagesAndImportsAreRedactedAndTheWriterIsTold(String store) {
    repo = box.repository("shop");
    project = repo.dir();
    String tried = repo.write("cache.js", "lru()\n").commit("Cache responses with " + KEY);
    repo.revert(tried, "It leaked " + KEY + " to the logs.");
    repo.write(
        "adr/0001.md",
        "# Use "
            + KEY
            + "\n\nStatus: Accepted\n\n## Decision\n\nWe use "
            + KEY
            + " because it works.\n");
    repo.write("_ai/NOW.md", "Next: rotate " + KEY + "\n");

    Sandbox.Run init = box.run(project, "init", "--store", store).succeeded();
    Sandbox.Run imported = box.run(project, "import", "adr", "adr").succeeded();

    assertThat(entries("origin")).contains("git", "adr");
    assertThat(init.out() + init.err()).contains("commit message", "Redacted before writing");
    assertThat(List.of(init.out() + init.err(), imported.out() + imported.err()))
        .allSatisfy(said -> assertThat(said).containsIgnoringCase("redacted").doesNotContain(CORE));
    assertNoFileHasTheKey();
  }

  @ParameterizedTest
  @CsvSource({"repo, .yaml", "home, DECISIONS.md", "home, NOW.md", "home, LOG.md"})
  void doctorReportsAKeyThatWasTypedIntoAFile(String store, String ending) throws IOException {
    init(store);
    decide("REST");
    cairn("now", "--set", "Check that it fits in api.js");
    cairn("log", "Checked that it fits in api.js");
    for (Map.Entry<String, String> file : storedFiles().entrySet()) {
      if (file.getKey().endsWith(ending)) {
        Files.writeString(
            box.root().resolve(file.getKey()),
            file.getValue().replace("it fits", KEY),
            StandardCharsets.ISO_8859_1);
      }
    }

    assertThat(cairn("doctor")).contains("A secret is in").doesNotContain(CORE);
  }

  /** Names and caches count too. An id keeps 20 characters of a subject, so a part is enough. */
  private void assertNoFileHasTheKey() {
    Map<String, String> files = Sandbox.snapshot(box.root());
    files.keySet().removeIf(name -> name.matches("shop/(\\.git|adr|_ai)/.*"));
    files.replaceAll((name, content) -> name + content.replace("\0", ""));
    files.values().removeIf(text -> !text.contains(CORE.substring(0, 12)));
    assertThat(files.keySet()).isEmpty();
  }
}
