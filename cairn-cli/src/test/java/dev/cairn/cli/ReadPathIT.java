package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Hooks start a JVM on every prompt, and each of these libraries would double its time. The first
 * stream costs half a JVM's start, and a record's generated equals, hashCode or toString a whole
 * one. Lambdas are nearly free.
 */
class ReadPathIT {
  private static final Pattern HEAVY =
      Pattern.compile(
          "\\b(org\\.eclipse\\.jgit|tools\\.jackson\\.(dataformat|databind)|org\\.snakeyaml|com\\.knuddels|org\\.commonmark|picocli|org\\.jline|io\\.modelcontextprotocol)\\.\\S+"
              + "|java\\.util\\.stream\\.\\w*Pipeline|java\\.lang\\.runtime\\.ObjectMethods");
  private static final String PROMPT =
      "{\"hook_event_name\":\"UserPromptSubmit\",\"prompt\":\"Use Kafka\"}";

  private static final String START = "{\"hook_event_name\":\"SessionStart\"}";
  private static final String SHELL =
      "{\"hook_event_name\":\"PreToolUse\",\"tool_name\":\"Bash\",\"tool_input\":{\"command\":\"npm i moment\"}}";
  private static final String FAILURE =
      "{\"hook_event_name\":\"PostToolUseFailure\",\"error\":\"read ECONNRESET\"}";
  private static final String STOP =
      "{\"hook_event_name\":\"Stop\",\"last_assistant_message\":\"Use Kafka.\"}";

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void aCachedReadLoadsNothingSlow(String store, @TempDir Path folder) throws IOException {
    Sandbox box = new Sandbox(folder);
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    GitFixture project = box.project("shop", store);
    box.run(
            project.dir(),
            "decide",
            "One queue",
            "--rejected",
            "Kafka",
            "--file",
            "README.md",
            "--revisit",
            "contributors >= 5")
        .succeeded();
    box.run(project.dir(), "signal", "--type", "decision", "--what", "Tabs").succeeded();
    box.run(project.dir(), "signal", "--type", "user-constraint", "--what", "No GPL").succeeded();
    box.run(project.dir(), "gotcha", "ECONNRESET in CI", "--fix", "Retry once").succeeded();
    box.run(project.dir(), "now", "--set", "Next: README.md").succeeded();
    project.write("package.json", "{\"dependencies\": {\"moment\": \"2\"}}").commit("Add dates");
    project
        .write("package.json", "{\"dependencies\": {\"dayjs\": \"1\"}}")
        .commit("Replace moment with dayjs\n\nIt adds 300 KB.");
    assertThat(heavyClasses(box, project, "boot"))
        .as("the first read after HEAD moves")
        .isNotEmpty();

    for (String event : List.of(START, SHELL, FAILURE, STOP)) {
      heavyClassesFor(event, box, project, "hook");
      assertThat(heavyClassesFor(event, box, project, "hook")).as(event).isEmpty();
    }
    for (String[] command :
        new String[][] {
          {"boot"}, {"context", "--task", "Use Kafka"}, {"hook"}, {"log", "Ran 3 tests"}
        }) {
      assertThat(heavyClasses(box, project, command)).as(command[0]).isEmpty();
    }
  }

  private static List<String> heavyClasses(Sandbox box, GitFixture project, String... command)
      throws IOException {
    return heavyClassesFor(PROMPT, box, project, command);
  }

  private static List<String> heavyClassesFor(
      String event, Sandbox box, GitFixture project, String... command) throws IOException {
    Path log = Files.createTempDirectory(box.root(), "classes").resolve("loaded.txt");
    Sandbox.Run run =
        box.finish(
            box.process(project.dir(), List.of("-Xlog:class+load:file=" + log), command), event);
    assertThat(run.succeeded().out()).isNotEmpty();
    return HEAVY.matcher(Files.readString(log)).results().map(match -> match.group()).toList();
  }
}
