package dev.cairn.cli.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.learning.Submission;
import dev.cairn.testkit.Mutations;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswerTextTest {
  private static final String ANSWER =
      """
      Here it is:
      ```json
      {"read": ["p1", "p2"], "entries": [{"passage": "p1", "quote": "No \\"ORM\\"", "type": "debt",
       "what": "对象映射", "reason": null, "keywords": ["map rows"], "files": "src/**", "forbid": []}]}
      ```
      """;

  @Test
  void nullIsAbsentAndOneValueIsAListOfOne() {
    assertThat(AnswerText.read(ANSWER).entries())
        .containsExactly(
            new Submission.Claim(
                "p1",
                "No \"ORM\"",
                Submission.Type.DEBT,
                "对象映射",
                "",
                "",
                List.of("map rows"),
                List.of("src/**"),
                List.of()));
  }

  @Test
  void anyTextIsReadOrRefused() {
    Mutations.ofTexts(
        500,
        List.of(ANSWER, "{\"result\": \"{\\\"read\\\": [\\\"p1\\\"]}\"}", "{\"a\":".repeat(2000)),
        text -> {
          try {
            assertThat(AnswerText.read(text).read()).allMatch(id -> id.equals(id.strip()));
          } catch (CairnException refused) {
            assertThat(refused.code()).isEqualTo(CairnException.Code.INVALID_INPUT);
          }
        });
  }
}
