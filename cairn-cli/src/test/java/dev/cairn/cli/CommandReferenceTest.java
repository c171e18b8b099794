package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Run it with {@code -Dreference.rewrite} to bring the page up to date. */
class CommandReferenceTest {
  private static final Path PAGE = Path.of("../docs/commands.md");
  private static final String MARK = "<!-- CommandReferenceTest writes the rest from --help. -->\n";

  @TempDir Path folder;

  @Test
  void thePageSaysWhatHelpSays() throws IOException {
    String page = Files.readString(PAGE);
    StringBuilder expected =
        new StringBuilder(page.substring(0, page.indexOf(MARK) + MARK.length()));
    for (Subcommand command : Subcommand.values()) {
      String own =
          help(command)
              .lines()
              .filter(line -> !line.matches("\\s+(-C|--json|-h, --help) .*"))
              .collect(Collectors.joining("\n"));
      expected
          .append("\n## ")
          .append(command.spelling())
          .append("\n\n```text\n")
          .append(own)
          .append("\n```\n");
    }

    if (System.getProperty("reference.rewrite") != null) {
      Files.writeString(PAGE, expected);
    }

    assertThat(Files.readString(PAGE))
        .as("docs/commands.md; update it with -Dreference.rewrite")
        .isEqualTo(expected.toString());
  }

  @ParameterizedTest
  @EnumSource(Subcommand.class)
  void everyHelpHasAnExample(Subcommand command) {
    assertThat(help(command)).containsPattern("Examples:\n.*cairn " + command.spelling());
  }

  @Test
  void completionKnowsEveryCommand() {
    String script = new Sandbox(folder).run(folder, "completion").succeeded().out();

    assertThat(script)
        .contains(Stream.of(Subcommand.values()).map(Subcommand::spelling).toList())
        .contains("--supersedes");
  }

  private String help(Subcommand command) {
    return new Sandbox(folder).run(folder, command.spelling(), "--help").succeeded().out();
  }
}
