package dev.cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.shell.Terminal;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.GitFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a shell makes of Cairn's suggestions and of its exit code. */
class ShellUseTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"en, No Redis (2024)", "zh, it's $(echo x); `echo y` #", "en, --json"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
  void aSuggestedCommandWorksAsItIsPrinted(String language, String id) throws IOException {
    Sandbox box = new Sandbox(folder);
    GitFixture project = box.project("shop", "repo");
    project
        .write(".cairn/memory/a.yaml", "id: \"" + id + "\"\ntype: rejection\nsubject: redis\n")
        .write("package.json", "{\"dependencies\": {\"redis\": \"1\"}}");
    box.environment().put("CAIRN_LANG", language);
    String suggestion =
        box.run(project.dir(), "check")
            .out()
            .replaceFirst("(?s).* cairn (memory archive [^\n]*).*", "$1");

    String words =
        box.finish(new ProcessBuilder("sh", "-c", "printf '%s\\n' " + suggestion), "").out();
    box.run(project.dir(), words.lines().toArray(String[]::new)).succeeded();

    assertThat(box.json(project.dir(), "check").path("findings")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--version, 1", "boot, 1", "hook, 0"})
  void aResultThatCannotBeWrittenFails(String command, int expected) throws IOException {
    Sandbox box = new Sandbox(folder);
    Path project = box.project("shop", "repo").dir();
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    InputStream event =
        new ByteArrayInputStream("{\"hook_event_name\":\"SessionStart\"}".getBytes(UTF_8));
    Terminal terminal =
        new Terminal(
            event,
            new PrintStream(closed, false, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            box.environment(),
            project);

    int exitCode =
        new Cli(Cairn.builder().environment(box.environment()).projects(), terminal)
            .run(List.of(command));

    assertThat(exitCode).isEqualTo(expected);
    assertThat(err.toString(UTF_8)).contains("could not be written");
  }
}
