package dev.cairn.domain.signal.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaceholdersTest {
  private static final Signal SAID =
      Signal.heard(
          "sig_1",
          Report.of(SignalType.USER_REJECTION, "Kafka").reason("Too heavy").build(),
          Instant.EPOCH);
  private static final Entry BLANK =
      SAID.draft("mem_1").toBuilder()
          .summary("[TODO: describe]")
          .instruction("Auto-generated from user-rejection")
          .rejected(List.of(new Option("Kafka", "[TODO]")))
          .revisit(new Revisit(List.of("[TODO: when]"), Revisit.State.NOT_MET))
          .build();

  @Test
  void anEntryGetsBackWhatItsSignalSaid() {
    assertThat(new Placeholders(List.of(SAID)).repair(BLANK)).isEqualTo(SAID.draft("mem_1"));
  }

  @Test
  void withoutTheSignalThePlaceholdersOnlyGo() {
    assertThat(new Placeholders(List.of()).repair(BLANK))
        .extracting(Entry::summary, Entry::instruction, Entry::reason, Entry::revisit)
        .containsExactly("Kafka", "", "", Revisit.NEVER);
  }

  @Test
  void textThatOnlyStartsLikeAPlaceholderStays() {
    Entry entry = SAID.draft("mem_1").toBuilder().summary("[TODO] lists go stale").build();

    assertThat(new Placeholders(List.of(SAID)).repair(entry)).isEqualTo(entry);
  }
}
