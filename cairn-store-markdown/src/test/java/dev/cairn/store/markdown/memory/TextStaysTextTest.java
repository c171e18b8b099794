package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.testkit.RandomRecords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextStaysTextTest extends HomeStoreFixture {
  private static final List<String> PIECES =
      List.of(
          "|",
          "｜",
          "\\",
          "-->",
          "<!--",
          "<!-- cairn {\"id\":\"x\"} -->",
          "→",
          "->",
          "\n",
          "\r",
          " ",
          ";",
          "、",
          "-",
          "—",
          "~~",
          "~",
          "```",
          "无",
          "none",
          "Cause:",
          "对策：",
          "症状：",
          "**",
          "<br>",
          "&#10;",
          "&",
          "a",
          "库",
          "Date",
          "\ud83d",
          "\n| 2026-01-01 | forged | row | x |\n",
          "\n- forged\n",
          "<<<<<<<");

  private final Random random = new Random(7);

  @Test
  void eachEntryIsOneLineThatGivesBackItsTextEvenWithoutItsComment() throws IOException {
    List<Entry> saved = new ArrayList<>();
    for (int i = 0; i < 1_000; i++) {
      saved.add(
          decision(hostile(), hostile(), hostile() + "1", "2" + hostile()).toBuilder()
              .id("d" + i)
              .build());
    }
    for (int i = 0; i < 1_000; i++) {
      saved.add(gotcha("x" + hostile(), hostile(), hostile()).toBuilder().id("g" + i).build());
    }

    save(saved.toArray(Entry[]::new));

    assertThat(entries()).isEqualTo(saved);
    assertThat(text(DECISIONS).lines()).hasSize(1_002);
    assertThat(text(GOTCHAS).lines()).hasSize(1_000);
    for (String file : List.of(DECISIONS, GOTCHAS)) {
      type(file, text(file).replaceAll("<!-- cairn \\{.*?} -->", ""));
    }
    assertThat(entries().stream().map(TextStaysTextTest::words).toList())
        .isEqualTo(saved.stream().map(TextStaysTextTest::words).toList());
  }

  @Test
  void everyFieldSurvivesInEveryShapeOfLine() {
    RandomRecords records = new RandomRecords(8);
    List<Entry> saved =
        Stream.generate(records::entry)
            .limit(1_500)
            .map(entry -> entry.toBuilder().subject(hostile()).build())
            .toList();

    save(saved.toArray(Entry[]::new));

    assertThat(new HashSet<>(entries())).isEqualTo(new HashSet<>(saved));
  }

  @Test
  void anyTypedTextIsReadOrNamedAndThenLeftAlone() throws IOException {
    for (int round = 0; round < 60; round++) {
      String typed =
          Stream.generate(this::hostile)
              .limit(8)
              .collect(Collectors.joining("\n| ", "- ", "\n"))
              .replace("<<<<<<<", "")
              .replace("\ud83d", "");
      type(DECISIONS, typed);
      type(GOTCHAS, typed);
      List<Entry> before = open().read().entries();

      save(decision("new", ""), gotcha("newer", "", ""));

      assertThat(open().read().entries()).as(typed).containsAll(before).hasSize(before.size() + 2);
    }
  }

  private String hostile() {
    return Stream.generate(() -> PIECES.get(random.nextInt(PIECES.size())))
        .limit(1 + random.nextInt(4))
        .collect(Collectors.joining());
  }

  private static List<Object> words(Entry entry) {
    return List.of(entry.subject(), entry.reason(), entry.instruction(), entry.rejectedNames());
  }
}
