package dev.cairn.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainJsonTest {
  @Test
  void itReadsEveryKindOfValue() {
    String json =
        " {\"a\": [1, 4000000000, -0.5, 1.10, true, false, null, {}, [],],\n\"\\u9879\\n\\\"\\/\": \"D:\\\\x\"} ";

    assertThat(PlainJson.readObject(json))
        .containsOnly(
            Map.entry(
                "a",
                Arrays.asList(
                    1,
                    4_000_000_000L,
                    -0.5,
                    new BigDecimal("1.10"),
                    true,
                    false,
                    null,
                    Map.of(),
                    List.of())),
            Map.entry("项\n\"/", "D:\\x"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{",
        "[,]",
        "[1 2]",
        "{a: 1}",
        "{\"a\" 1}",
        "\"open",
        "\"D:\\work\"",
        "\"\\u12\"",
        "yes",
        "1d",
        "{} {}"
      })
  void whatIsNotJsonIsNamedByItsLine(String json) {
    assertThatThrownBy(() -> PlainJson.read("\n\n" + json))
        .isInstanceOfSatisfying(MalformedText.class, e -> assertThat(e.line()).isEqualTo(3));
  }

  @Test
  void endlessNestingIsRefused() {
    assertThatThrownBy(() -> PlainJson.read("[".repeat(100_000))).isInstanceOf(MalformedText.class);
  }

  @Test
  void aCommentOrACodeFenceIsNamedAsThat() {
    assertThatThrownBy(() -> PlainJson.read("{\n  // ours\n}")).hasMessageContaining("no comments");
    assertThatThrownBy(() -> PlainJson.read("```json\n{}\n```")).hasMessageContaining("code fence");
  }

  @Test
  void pastedSpacesCountOnlyWithinText() {
    assertThat(PlainJson.read("{\u3000\"a\":\u00a0\"\\\"\u00a0\"}"))
        .isEqualTo(Map.of("a", "\"\u00a0"));
  }

  @Test
  void aNumberThatNoTypeHoldsIsKeptAsText() {
    assertThat(PlainJson.read("1e99999999999")).isEqualTo("1e99999999999");
  }
}
