package dev.cairn.sources.evidence.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.sources.evidence.lint.LintBans;
import dev.cairn.sources.evidence.pin.Pins;
import dev.cairn.testkit.Mutations;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsReadersTest {
  private static final List<PassageReader> READERS = List.of(new Pins(), new LintBans());

  /** Written as "=== path: title", the file, "---", and a line for each passage. */
  record Sample(String title, Passage.Source source, String text, List<String> passages) {
    String path() {
      return title.substring(0, title.indexOf(':'));
    }

    @Override
    public String toString() {
      return title;
    }
  }

  static Stream<Sample> samples() throws IOException {
    return Stream.concat(
        samplesIn("pins.txt", Passage.Source.PIN), samplesIn("bans.txt", Passage.Source.LINT));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void aFileGivesItsPassages(Sample sample) {
    for (String text : List.of(sample.text(), "\ufeff" + sample.text().replace("\n", "\r\n"))) {
      List<Passage> passages = read(sample.path(), text);

      assertThat(passages).map(SettingsReadersTest::shown).isEqualTo(sample.passages());
      assertThat(passages).allMatch(passage -> passage.source() == sample.source());
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("samples")
  void aDamagedFileGivesSoundPassagesOrNone(Sample sample) {
    Mutations.ofTexts(
        25,
        List.of(sample.text()),
        text -> {
          for (Passage passage : read(sample.path(), text)) {
            assertThat(passage.place().line()).isBetween(1, text.split("\n", -1).length);
            assertThat(passage.about() + passage.text()).isNotBlank().doesNotContain("\n", "\r");
            assertThat(passage.worth()).isEqualTo(passage.text().isEmpty() ? 0 : 1);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "src/Main.java",
        "docs/renovate.md",
        "docs/dependabot.yml",
        "eslint.config.md",
        "src/Checkstyle.java"
      })
  void otherFilesAreNotRead(String path) {
    assertThat(READERS).noneMatch(reader -> reader.reads(path));
  }

  @Test
  void constantsThatMultiplyAreGivenUp() {
    StringBuilder script = new StringBuilder("const c0 = ['name']\n");
    for (int i = 1; i <= 40; i++) {
      script.append("const c%d = [...c%d, ...c%d]\n".formatted(i, i - 1, i - 1));
    }
    String config = script + "export default {rules: {'no-restricted-globals': [2, ...c%d]}}";

    assertThat(read("eslint.config.js", config.formatted(3))).hasSize(1);
    assertThat(read("eslint.config.js", config.formatted(40))).isEmpty();
  }

  private static List<Passage> read(String path, String text) {
    assertThat(READERS).anyMatch(reader -> reader.reads(path));
    return READERS.stream()
        .filter(reader -> reader.reads(path))
        .flatMap(reader -> reader.read(path, text).stream())
        .toList();
  }

  private static String shown(Passage passage) {
    return "%d %s \"%s\" %s%s"
        .formatted(
            passage.place().line(),
            passage.about(),
            passage.text(),
            passage.names(),
            passage.files().isEmpty() ? "" : " in " + passage.files());
  }

  private static Stream<Sample> samplesIn(String resource, Passage.Source source)
      throws IOException {
    List<Sample> samples = new ArrayList<>();
    try (InputStream in = SettingsReadersTest.class.getResourceAsStream("/evidence/" + resource)) {
      for (String sample :
          new String(in.readAllBytes(), UTF_8).substring(4).split("(?m)^=== ", -1)) {
        String[] titled = sample.split("\n", 2);
        String[] parts = titled[1].split("(?m)^---\n", 2);
        samples.add(new Sample(titled[0], source, parts[0], parts[1].lines().toList()));
      }
    }
    return samples.stream();
  }
}
