package dev.cairn.cli.learn;

import static dev.cairn.cli.learn.Library.POLICY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Shell scripts stand in for the model, good and bad. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The mock models are shell scripts")
class LearnWithModelTest {
  /** Says that it read every passage of its prompt, and found nothing. */
  private static final String READER =
      """
      ids=$(grep -o '"id":"[^"]*"' | cut -d: -f2 | paste -sd, -)
      echo "{\\"read\\": [$ids], \\"entries\\": []}"
      """;

  @TempDir Path folder;
  private Library library;

  @BeforeEach
  void open() {
    library = new Library(folder, "repo");
  }

  @Test
  void itReadsBatchByBatchAndNothingTwice() throws IOException {
    String command = "tee -a ../prompts | " + program("reader", READER);

    Sandbox.Run run =
        library.run("learn", "--command", command, "--budget", "1", "--json").succeeded();
    library.run("learn", "--command", command).succeeded();

    assertThat(run.json().get("batches").asInt()).isEqualTo(2);
    assertThat(run.json().get("remaining").asInt()).isZero();
    assertThat(run.err()).contains("1 of 2 unread", run.json().get("tokens") + " tokens so far");
    assertThat(Files.readString(folder.resolve("prompts")))
        .containsOnlyOnce(POLICY)
        .containsOnlyOnce(Library.WARNING);
  }

  @Test
  void itStopsAtTheLimitAndSaysWhatIsLeft() throws IOException {
    int first = library.json("learn", "--budget", "1").get("tokens").asInt();

    Sandbox.Run run =
        library.run("learn", "--command", program("reader", READER), "--limit", "" + (first + 5));

    assertThat(run.succeeded().out())
        .contains("1 passage is unread", "about " + first + " tokens", "--limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "Here {you} go, as {\"read\": []} asks:\n```json\n%s\n```\nMore? {",
        "envelope"
      })
  void theAnswerIsFoundInWhateverSurroundsIt(String form) throws IOException {
    Map<String, Object> claim = library.claim(POLICY, "An ORM {对象}");
    String answer =
        Library.answer(
            library.unread().stream().map(it -> it.get("id").asString()).toList(), List.of(claim));
    Files.writeString(
        folder.resolve("answer"),
        form.equals("envelope")
            ? JsonMapper.shared().writeValueAsString(Map.of("result", answer))
            : form.replace("%s", answer));

    Sandbox.Run run = library.run("learn", "--command", "cat ../answer").succeeded();

    assertThat(run.out()).contains("learned  An ORM {对象}", "Nothing is left");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      echo Not logged in >&2; exit 3 ~ exit code 3. Not logged in
      true ~ The answer is empty
      echo I would rather not ~ It ends: I would rather not
      cat ~ no whole JSON object
      ../bin/reader | cut -c1-30 ~ no whole JSON object
      echo '{"read": ["p0"]}' ~ none of its passages
      yes ~ more than 1 MB
      sleep 600 ~ no answer in 1 s
      """)
  void aBadModelLosesNothingAndSaysWhatHappened(String misstep, String said) throws IOException {
    program("reader", READER);
    Files.writeString(
        folder.resolve("answer"),
        Library.answer(List.of(), List.of(library.claim(POLICY, "An ORM"))));
    String command =
        "if [ -f ../answer ]; then cat ../answer; rm ../answer; else " + misstep + "; fi";

    Sandbox.Run run =
        library.run(
            "learn", "--command", command, "--timeout", misstep.startsWith("sleep") ? "1" : "60");

    assertThat(run.exitCode()).isOne();
    assertThat(run.err()).contains(said, "Run it again");
    assertThat(library.noGo("add an ORM")).hasSize(1);
    assertThat(library.unread()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "claude,claude,--tools=",
    "codex,codex,mcp_servers.mail.enabled=false",
    "gemini,gemini,hooksConfig",
    "copilot,copilot,--available-tools",
    "cursor,cursor-agent,--mode ask",
    "opencode,opencode,deny"
  })
  void aHostRunsAwayFromTheCloneWithItsToolsOff(String host, String name, String switchedOff)
      throws IOException {
    program(
        name,
        "{ pwd; echo \"$CAIRN_HEADLESS $*\"; find . -type f -exec cat {} +; } > \"$HOME/seen\"\n"
            + READER);

    Files.writeString(
        Files.createDirectories(folder.resolve("home/.codex")).resolve("config.toml"),
        "[mcp_servers.mail]\ncommand = 'mail'\n");

    library.run("learn", "--with", host).succeeded();

    List<String> seen = Files.readAllLines(folder.resolve("home/seen"));
    assertThat(Path.of(seen.get(0))).doesNotExist();
    assertThat(seen.get(1)).startsWith("1 ");
    assertThat(String.join("\n", seen)).contains(switchedOff).doesNotContain("ORM");
    assertThat(library.unread()).isEmpty();
  }

  @Test
  void aHostThatIsMissingOrCannotRunAloneIsRefused() {
    library.box.environment().put("PATH", folder.toString());

    assertThat(library.run("learn", "--with", "codex").err())
        .contains("`codex` is not on the PATH");
    assertThat(library.run("learn", "--with", "zed").err()).contains("Use one of: claude, ");
  }

  @Test
  void hooksKeepOutOfCairnsOwnSession() {
    String start = "{\"hook_event_name\": \"SessionStart\"}";
    library.submit(library.claim(POLICY, "An ORM"));
    assertThat(library.box.pipe(start, library.repository.dir(), "hook").out()).contains("ORM");

    library.box.environment().put("CAIRN_HEADLESS", "1");

    assertThat(library.box.pipe(start, library.repository.dir(), "hook").succeeded().out())
        .isEmpty();
  }

  @Test
  void aPassageCannotMakeAHostAttachAFile() {
    library
        .repository
        .write("AGENTS.md", "- Never use @../notes.txt for settings, because it leaks.\n")
        .commit("Rule");

    library.run("learn", "--command", "cat > ../prompt");

    assertThat(folder.resolve("prompt")).content().contains("../notes.txt").doesNotContain("@");
  }

  @Test
  void initOffersItToAPersonAndStartsNothingUnasked() throws IOException {
    program("claude", READER);
    Path project = library.repository.dir();

    Sandbox.Run declined = library.box.type("\n", project, "init").succeeded();
    library.box.type("y\n", project, "init", "--yes").succeeded();
    library.box.pipe("y\n", project, "init").succeeded();

    assertThat(declined.out()).contains("claude can distil", "Passages to send: 2");
    assertThat(library.unread()).hasSize(2);
    library.box.type("y\n", project, "init").succeeded();
    assertThat(library.unread()).isEmpty();
  }

  /** Puts a script on the PATH, and gives its name. */
  private String program(String name, String script) throws IOException {
    Path bin = Files.createDirectories(folder.resolve("bin"));
    assertThat(
            Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script)
                .toFile()
                .setExecutable(true))
        .isTrue();
    library.box.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    return name;
  }
}
