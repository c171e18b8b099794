package dev.cairn.testkit.usecase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.SignalResult;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.InMemoryCairn;
import dev.cairn.testkit.InMemoryMemoryStore;
import dev.cairn.testkit.SettableClock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportBatchTest {
  private final InMemoryMemoryStore store = InMemoryMemoryStore.of();
  private int locks;
  private final ProjectMemory memory =
      InMemoryCairn.on(new CountingLocks(), new SettableClock(Entries.WHEN));

  private static Report rejection(String what, String reason) {
    return Report.of(SignalType.USER_REJECTION, what).reason(reason).build();
  }

  @Test
  void eachReportMeetsWhatThoseBeforeItLeftUnderOneLock() {
    List<SignalResult> results =
        memory.signalAll(
            List.of(
                rejection("Kafka", "Nobody can run it"),
                rejection("Kafka", "It costs too much"),
                Report.of(SignalType.DECISION, "Use Kafka").reason("Volume").build(),
                rejection("Lombok", "")));

    assertThat(results)
        .extracting(SignalResult::level)
        .containsExactly(TrustLevel.L3, TrustLevel.L0, TrustLevel.L2, TrustLevel.L1);
    assertThat(store.read().entries())
        .extracting(Entry::reason)
        .containsExactly("Nobody can run it; It costs too much");
    assertThat(store.read().staged()).hasSize(1);
    assertThat(locks).isEqualTo(1);
  }

  @Test
  void oneRefusalWritesNothing() {
    assertThatThrownBy(
            () -> memory.signalAll(List.of(rejection("Kafka", "No"), rejection(" ", "No"))))
        .isInstanceOf(CairnException.class);
    assertThat(locks).isZero();
  }

  private final class CountingLocks implements MemoryStore {
    @Override
    public Memory read() {
      return store.read();
    }

    @Override
    public Writer lock() {
      locks++;
      return store.lock();
    }

    @Override
    public Optional<String> view(String name) {
      return store.view(name);
    }

    @Override
    public void saveViews(Map<String, String> views) {
      store.saveViews(views);
    }
  }
}
