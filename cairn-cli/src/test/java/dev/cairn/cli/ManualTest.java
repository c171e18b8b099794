package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs what the READMEs tell a newcomer to run, and follows the manual's links. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)(?:#([^)]+))?\\)");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "README.zh.md"})
  void theFirstCommandIsAnsweredFromThisRepositorysMemory(String readme) throws IOException {
    Sandbox box = new Sandbox(folder);
    GitFixture clone = box.repository("cairn");
    for (String file : Sandbox.snapshot(ROOT.resolve(".cairn")).keySet()) {
      clone.write(".cairn/" + file, Files.readString(ROOT.resolve(".cairn/" + file)));
    }
    List<String> commands = block(readme, "sh");

    Sandbox.Run run = box.run(clone.dir(), arguments(commands.get(0))).succeeded();

    assertThat(commands)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("bin/cairn context"),
            second -> assertThat(second).isEqualTo("./mvnw verify"));
    assertThat(run.out()).contains("1. No-go: SQLite", "mergeable");
    assertThat(run.err()).doesNotContain("Skipped");
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "README.zh.md"})
  void theTranscriptIsWhatCairnPrintsForSuchAHistory(String readme) throws IOException {
    Sandbox box = new Sandbox(folder);
    GitFixture httpx = box.repository("httpx");
    httpx.write("requirements.txt", "black\nruff\n").commit("Add the linters");
    httpx.write("requirements.txt", "ruff\n").commit("Use ruff format");
    String printed = "";

    for (String line : block(readme, "console")) {
      if (line.startsWith("$ echo ")) {
        String[] words = arguments(line.substring(2));
        Files.writeString(
            httpx.dir().resolve(words[2]), words[0] + "\n", StandardOpenOption.APPEND);
      } else if (line.startsWith("$ ")) {
        printed = box.run(httpx.dir(), arguments(line.substring(2))).succeeded().out();
      } else {
        assertThat(withoutFigures(printed)).contains(withoutFigures(line.replace("…", "").strip()));
      }
    }
  }

  @Test
  void everyLinkLeadsToAFileAndAHeading() throws IOException {
    List<Path> pages =
        new ArrayList<>(List.of(ROOT.resolve("README.md"), ROOT.resolve("README.zh.md")));
    Sandbox.snapshot(ROOT.resolve("docs")).keySet().stream()
        .filter(file -> file.endsWith(".md"))
        .forEach(page -> pages.add(ROOT.resolve("docs/" + page)));

    for (Path page : pages) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as(page.toString()).exists();
        if (link.group(2) != null) {
          assertThat(anchors(target)).as(page.toString()).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .toList();
  }

  private static List<String> block(String readme, String language) throws IOException {
    List<String> lines =
        Files.readAllLines(ROOT.resolve(readme)).stream()
            .dropWhile(line -> !line.equals("```" + language))
            .skip(1)
            .takeWhile(line -> !line.equals("```"))
            .toList();
    assertThat(lines).isNotEmpty();
    return lines;
  }

  private static String[] arguments(String command) {
    return WORD.matcher(command)
        .results()
        .skip(1)
        .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
        .toArray(String[]::new);
  }

  /** Dates, counts and commit ids are the real repository's. */
  private static String withoutFigures(String text) {
    return text.replaceAll("\\b([0-9a-f]{7}|\\d+)\\b", "N");
  }
}
