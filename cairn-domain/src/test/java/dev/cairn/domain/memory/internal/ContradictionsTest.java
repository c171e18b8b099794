package dev.cairn.domain.memory.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContradictionsTest {
  /** Written as {@code what / rejected / domain / file}. */
  private static Entry decision(String id, String written) {
    String[] parts = (written + "///").split(" */ *", -1);
    Report report =
        Report.of(SignalType.DECISION, parts[0])
            .rejected(parts[1].isEmpty() ? List.of() : List.of(parts[1]))
            .domain(parts[2].isEmpty() ? Entry.UNKNOWN_DOMAIN : parts[2])
            .files(parts[3].isEmpty() ? List.of() : List.of(parts[3]))
            .build();
    return Signal.heard("sig", report, Instant.EPOCH).draft(id);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Use Redis                                  | Do not use Redis                        | true
      使用 MapStruct                             | 不要再用 MapStruct                      | true
      Use Kafka / RabbitMQ / messaging           | Use RabbitMQ / Kafka / queue            | true
      Use Kafka instead of RabbitMQ // messaging | Use RabbitMQ, not Kafka // infra        | true
      Use Kafka // messaging                     | Never use Kafka // message-queue        | true
      Use Kafka for events / RabbitMQ / a        | Use RabbitMQ for the event bus / Kafka / b | true
      Use Kafka / RabbitMQ // src                | Use RabbitMQ / Kafka // src             | true
      Use Redis // cache                         | Use Postgres / Redis / database         | false
      Use Kafka for events / RabbitMQ            | Use RabbitMQ for jobs / Kafka           | false
      用 Kafka 做日志 / RabbitMQ                 | 用 RabbitMQ 做订单 / Kafka              | false
      Use Kafka / RabbitMQ // billing            | Use RabbitMQ / Kafka // mailer          | false
      Use Redis for the cache                    | Do not use Redis for sessions           | false
      """)
  void twoEntriesConflictWhenTheyAnswerOneQuestionInOppositeWays(
      String one, String other, boolean conflict) {
    Entry first = decision("first", one);
    Entry second = decision("second", other);

    assertThat(Contradictions.of(first, List.of(second))).hasSize(conflict ? 1 : 0);
    assertThat(Contradictions.of(second, List.of(first))).hasSize(conflict ? 1 : 0);
  }
}
