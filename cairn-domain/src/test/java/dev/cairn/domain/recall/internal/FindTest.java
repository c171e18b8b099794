package dev.cairn.domain.recall.internal;

import static dev.cairn.domain.recall.internal.Sample.decision;
import static dev.cairn.domain.recall.internal.Sample.json;
import static dev.cairn.domain.recall.internal.Sample.rejection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.evidence.internal.CheckedEvidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.recall.Hit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindTest {
  private static final List<Entry> ENTRIES =
      List.of(
          decision("Outbox", "Kafka lost cached events."),
          rejection("Kafka", "Nobody can run it.").toBuilder().status(Status.ARCHIVED).build(),
          decision("短信登录", "用户记不住密码"));
  private static final List<HandoffLine> PASSAGES =
      List.of(new HandoffLine("log", "12", "Removed the kafka client"));

  @Test
  void namesComeFirstAndEveryHitSaysWhereItIs() {
    List<Hit> hits = find("kafka");

    assertThat(hits).extracting(Hit::id).containsExactly("Kafka", "Outbox", "");
    assertThat(json(hits.get(0))).contains("\"status\":\"archived\"");
    assertThat(json(hits.get(2))).contains("\"source\":\"log\",\"place\":\"12\"");
  }

  @ParameterizedTest
  @CsvSource({
    "event caching, Outbox",
    "utbo, Outbox",
    "ＯＵＴＢＯＸ, Outbox",
    "密码, 短信登录",
    "why an outbox then, Outbox"
  })
  void wordsAreFoundInAnyForm(String words, String id) {
    assertThat(find(words)).extracting(Hit::id).containsExactly(id);
  }

  @Test
  void signsAreTextAndNoWordsAreRefused() {
    assertThat(find(".*")).isEmpty();
    assertThatThrownBy(() -> find(" ")).isInstanceOf(CairnException.class);
  }

  private static List<Hit> find(String words) {
    return Sample.RECALL.find(words, "shop", ENTRIES, PASSAGES, CheckedEvidence.NONE);
  }
}
