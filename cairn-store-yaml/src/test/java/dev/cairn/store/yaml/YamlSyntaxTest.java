package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.text.Tree;
import dev.cairn.files.TextFile;
import dev.cairn.testkit.RandomRecords;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlSyntaxTest {
  @Test
  void anyTextIsReadAsItWasWritten() {
    RandomRecords random = new RandomRecords(3);
    for (int i = 0; i < 3_000; i++) {
      Map<String, ?> tree = Map.of(random.text(), List.of(random.text()), "last", random.text());
      byte[] bytes = TextFile.EMPTY.with(YamlWriter.write(tree)).bytes();

      assertThat(YamlReader.read(TextFile.decode(bytes).orElseThrow().text())).isEqualTo(tree);
    }
  }

  @Test
  void halfACharacterDoesNotHarmItsNeighbours() {
    String text = YamlWriter.write(Map.of("key", "cut \ud83d."));

    assertThat(YamlReader.read(text).get("key")).isEqualTo("cut \ufffd.");
  }

  @Test
  void longTextIsReadWhereverItsSurrogatePairsFall() {
    for (String start : List.of("a", "ab")) {
      Map<String, ?> tree = Map.of("key", start + "🙂".repeat(20_000));

      assertThat(YamlReader.read(YamlWriter.write(tree))).isEqualTo(tree);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "no",
        "1.10",
        "007",
        "08",
        "0x1F",
        "0o7",
        "1e3",
        "1e999999999",
        "+1",
        "1_000",
        "True",
        ".inf",
        ".5",
        "-0",
        "12:30",
        "12345678901234567890123",
        "12",
        "0.4",
        "true",
        "$HOME"
      })
  void aBareScalarKeepsItsSpelling(String scalar) {
    assertThat(YamlReader.read("key: " + scalar).get("key")).hasToString(scalar);
  }

  @Test
  void numbersAndBooleansKeepTheirTypeThroughARewrite() {
    String text = "a: 0.90\nb: 12\nc: true\nd: \"12\"\ne: null\nf: []\n";

    assertThat(YamlWriter.write(YamlReader.read(text))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "~", "null", "NULL"})
  void nothingHasSeveralSpellings(String nothing) {
    assertThat(YamlReader.read("key: " + nothing).get("key")).isNull();
  }

  @Test
  void onlyTextThatCouldBeMisreadIsQuoted() {
    Tree tree =
        new Tree()
            .put("plain", "用 REST, it's [fine]")
            .put("list", List.of("no", "2026-03", "a: b"))
            .put("lines", "one\ntwo");

    assertThat(YamlWriter.write(tree.toMap()))
        .isEqualTo(
            """
            plain: 用 REST, it's [fine]
            list:
              - "no"
              - "2026-03"
              - "a: b"
            lines: |-
              one
              two
            """);
  }
}
