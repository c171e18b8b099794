package dev.cairn.domain.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.text.Message;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class FindingTest {
  @Test
  void namesADayOnlyIfTheEntryHasOne() {
    assertThat(learnedAt(Instant.parse("2024-05-06T07:00:00Z"))).contains("2024-05-06");
    assertThat(learnedAt(Instant.EPOCH)).isEqualTo("Its source gives no date.");
  }

  private static String learnedAt(Instant time) {
    return new Finding(
            Finding.Kind.TEXT,
            Finding.Severity.WARNING,
            Entry.builder("mem_1", EntryType.REJECTION, "Kafka", time).build(),
            new Location("pom.xml", 3),
            Message.verbatim("Declares Kafka."),
            "")
        .learned()
        .toString();
  }
}
