package dev.cairn.domain.memory.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuplicatesTest {
  private static final Entry OLDER = queue("mem_older", 1, "Cheap", "Kafka");
  private static final Entry NEWER = queue("mem_newer", 2, "Known", "Redis");

  @Test
  void theOlderCopyStaysWithAllThatBothSay() {
    assertThat(Duplicates.joined(List.of(NEWER, OLDER)))
        .extracting(Entry::id, Entry::reason, Entry::forbid)
        .containsExactly(tuple("mem_older", "Cheap; Known", List.of("text:Kafka", "text:Redis")));
  }

  @Test
  void aConfirmedCopyStaysAndGainsNoRuleThatNobodyConfirmed() {
    assertThat(Duplicates.joined(List.of(OLDER, Lifecycle.confirmed(NEWER, Instant.EPOCH))))
        .extracting(Entry::id, Entry::reason, Entry::forbid, Entry::rejectedNames)
        .containsExactly(
            tuple("mem_newer", "Known; Cheap", List.of("text:Redis"), List.of("Redis")));
  }

  private static Entry queue(String id, int second, String reason, String lost) {
    return Entry.builder(id, EntryType.DECISION, "Postgres", Instant.ofEpochSecond(second))
        .chosen(new Option("Postgres", reason))
        .rejected(List.of(new Option(lost, "")))
        .forbid(List.of("text:" + lost))
        .build();
  }
}
