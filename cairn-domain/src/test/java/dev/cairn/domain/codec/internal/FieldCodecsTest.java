package dev.cairn.domain.codec.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class FieldCodecsTest {
  record Visit(String who, int floor, long badge, boolean late, Instant at, DayOfWeek day) {}

  record Diary(Map<String, List<Visit>> byRoom, Set<Long> badges, List<Optional<String>> notes) {}

  record Unsupported(Supplier<String> name) {}

  static final class Lobby {
    Deque<Visit> waiting = new ArrayDeque<>();
    int served;
  }

  private static final Visit VISIT =
      new Visit("访客", -2, Long.MIN_VALUE, true, Instant.MAX, DayOfWeek.SUNDAY);

  private static <T> T roundTrip(Class<T> type, T value) {
    return FieldCodecs.of(type).decode(FieldCodecs.of(type).encode(value));
  }

  @Test
  void aRecordComesBackEqual() {
    Diary diary =
        new Diary(
            Map.of("hall", List.of(VISIT, VISIT), "attic", List.of()),
            Set.of(7L, -1L),
            List.of(Optional.empty(), Optional.of("hall")));

    assertThat(roundTrip(Diary.class, diary)).isEqualTo(diary);
  }

  @Test
  void aMutableClassComesBackReadyToGoOn() {
    Lobby lobby = new Lobby();
    lobby.waiting.add(VISIT);
    lobby.served = 300;

    Lobby resumed = roundTrip(Lobby.class, lobby);
    resumed.waiting.add(VISIT);

    assertThat(resumed.waiting).containsExactly(VISIT, VISIT);
    assertThat(resumed.served).isEqualTo(300);
  }

  @Test
  void aFieldThatCannotBeCachedIsRefusedBeforeAnythingIsWritten() {
    assertThatThrownBy(() -> FieldCodecs.of(Unsupported.class)).hasMessageContaining("Supplier");
  }
}
