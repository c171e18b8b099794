package dev.cairn.domain.proposal.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.repository.Dependency;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProposalsTest {
  private static final List<Entry> REJECTED =
      Stream.of("Kafka", "request", "Keeping sessions in Redis", "lodash", "global mutable state")
          .map(
              name ->
                  Entry.builder(
                          "mem_" + name.length() + name.charAt(0),
                          EntryType.REJECTION,
                          name,
                          Instant.EPOCH)
                      .build())
          .toList();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I recommend Kafka for the order events.",
        "We could use a small **Kafka** cluster.",
        "1. Add `kafka` to the compose file\n2. Test it",
        "I'll replace the polling loop with Kafka.",
        "Kafka would be a good fit here.",
        "Polling is not enough. Let's switch to Kafka.",
        "Run this:\n```\nnpm install request\n```",
        "I used the request library for the calls.",
        "Store each session in Redis.",
        "The simplest fix is to add Kafka.",
        "There's no queue today, so I'll add Kafka events.",
        "Instead of polling, use Kafka.",
        "建议引入 Kafka 来处理事件。",
        "建议引入 request 来发请求。"
      })
  void findsAProposal(String answer) {
    assertThat(proposed(answer, false)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I did not use Kafka.",
        "I didn't add Kafka, as you asked.",
        "I used Postgres instead of Kafka.",
        "I avoided Kafka and used a table.",
        "I kept the table rather than adding Kafka.",
        "I could have used Kafka.",
        "We could use Kafka, but nobody can run it.",
        "Using Kafka is a large step.",
        "Next I'll add Kafka tests.",
        "We should migrate from Kafka to NATS.",
        "I'll replace Kafka with a table.",
        "We could use Kafka. But the project rejected Kafka in May.",
        "The billing team uses Kafka.",
        "I fixed a typo in the Kafka section.",
        "I added docs/kafka.md and kafka-free tests.",
        "I'll add request logging.",
        "建议添加 request 参数。",
        "Added Kafka detection to the log parser.",
        "Add a `Source` field with `tag:kafka`.",
        "I added a `request` parameter.",
        "I'll use Redis for rate limits.",
        "I'll use lodash, which is there.",
        "没有使用 Kafka，而是用了数据库。"
      })
  void takesNoAvoidanceOrMentionForOne(String answer) {
    assertThat(proposed(answer, false)).isEmpty();
  }

  @Test
  void readsAllOfAPlanAsIntent() {
    String text = "The worker pool will use Kafka.";

    assertThat(proposed(text, true)).hasSize(1);
    assertThat(proposed(text, false)).isEmpty();
  }

  private static List<Entry> proposed(String text, boolean isPlan) {
    return new Proposals(text, isPlan, () -> List.of(new Dependency("npm", "lodash")))
        .against(REJECTED);
  }
}
