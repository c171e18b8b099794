package example;

import static dev.cairn.testkit.CairnAssertions.assertThat;

import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.MemoryStoreContract;
import dev.cairn.testkit.SettableClock;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract brings its own tests. */
class DocumentStoreTest implements MemoryStoreContract {
  private final DocumentStore store = new DocumentStore();

  @Override
  public MemoryStore open() {
    return store;
  }

  @Test
  void cairnRunsOnIt(@TempDir Path folder) {
    ProjectMemory memory =
        Cairn.builder()
            .home(folder.resolve("cairn-home"))
            .memoryStore(store)
            .clock(new SettableClock(Entries.WHEN))
            .open(folder);

    assertThat(
            memory.signal(
                Report.of(SignalType.USER_REJECTION, "Kafka").reason("Nobody can run it").build()))
        .wasWritten();

    assertThat(memory.context(ContextRequest.of("Add a Kafka consumer")))
        .ranksFirst("Kafka")
        .explains("Kafka", "Nobody can run it");
  }
}
