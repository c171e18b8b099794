package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.store.MemoryStore.Writer;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every {@link MemoryStore} must do. Implement it in a test class to prove a store. */
public interface MemoryStoreContract {
  /**
   * Opens the store under test, which is empty when a test starts. Further calls in the same test
   * open the same store, as another process would.
   */
  MemoryStore open();

  @Test
  default void aNewStoreHoldsNoRecords() {
    Memory memory = open().read();

    assertThat(memory.entries()).isEmpty();
    assertThat(memory.staged()).isEmpty();
    assertThat(memory.signals()).isEmpty();
    assertThat(memory.sessions()).isEmpty();
    assertThat(memory.stage()).isEmpty();
    assertThat(memory.damage()).isEmpty();
  }

  @Test
  default void entriesComeBackExactlyWhateverTheirText() {
    List<Entry> entries = Stream.generate(new RandomRecords(1)::entry).limit(60).toList();

    write(open(), writer -> writer.saveAll(entries));

    assertThat(open().read().damage()).isEmpty();
    assertThat(open().read().entries()).containsExactlyInAnyOrderElementsOf(entries);
  }

  @Test
  default void otherRecordsComeBackExactlyWhateverTheirText() {
    RandomRecords random = new RandomRecords(2);
    for (int round = 0; round < 10; round++) {
      StagedEntry staged = random.staged();
      Signal signal = random.signal();
      SessionRecord session = random.session();
      Config config = random.config();
      Stage stage = random.stage();
      try (Writer writer = open().lock()) {
        writer.save(staged);
        writer.save(signal);
        writer.save(session);
        writer.save(config);
        writer.save(stage);
      }

      Memory memory = open().read();
      assertThat(memory.staged()).hasSize(round + 1).contains(staged);
      assertThat(memory.signals()).hasSize(round + 1).contains(signal);
      assertThat(memory.sessions()).hasSize(round + 1).contains(session);
      assertThat(memory.config()).contains(config);
      assertThat(memory.stage()).contains(stage);
    }
  }

  @Test
  default void savingAnIdAgainReplacesItsRecord() {
    Entry entry = decision("one");
    Entry archived = entry.toBuilder().status(Status.ARCHIVED).build();
    StagedEntry staged = StagedEntry.pending(decision("two"), "", "", Optional.empty());
    StagedEntry rejected = staged.with(StagedEntry.Review.REJECTED);

    try (Writer writer = open().lock()) {
      writer.save(entry);
      writer.save(staged);
      writer.save(archived);
      writer.save(rejected);
    }

    assertThat(open().read().entries()).containsExactly(archived);
    assertThat(open().read().staged()).containsExactly(rejected);
  }

  @Test
  default void aSaveIsSeenAtOnceByItsWriterAndByReadersThatTakeNoLock() {
    MemoryStore reader = open();
    Memory before = reader.read();

    try (Writer writer = open().lock()) {
      assertThat(writer.read().entries()).isEmpty();
      writer.save(decision("one"));

      assertThat(writer.read().entries()).containsExactly(decision("one"));
      assertThat(reader.read().entries()).containsExactly(decision("one"));
    }
    assertThat(before.entries()).isEmpty();
  }

  @Test
  default void theRevisionChangesWithTheContentAndOnlyThen() {
    MemoryStore store = open();
    write(store, writer -> writer.save(decision("one")));
    String first = store.read().revision();

    store.saveViews(Map.of("output", "text\n"));
    store.lock().close();
    assertThat(open().read().revision()).isEqualTo(first);

    write(open(), writer -> writer.save(decision("one").toBuilder().summary("two").build()));
    assertThat(store.read().revision()).isNotEqualTo(first);
  }

  @Test
  default void writersThatReadUnderTheLockLoseNoUpdate() throws Exception {
    MemoryStore shared = open();
    write(shared, writer -> writer.save(decision("one")));
    Concurrently.run(
        20, i -> write(i % 2 == 0 ? shared : open(), writer -> addKeyword(writer, "keyword" + i)));

    assertThat(open().read().entries().get(0).keywords()).hasSize(20).doesNotHaveDuplicates();
  }

  @Test
  default void savingViewsReplacesAllOfThem() {
    MemoryStore store = open();
    write(store, writer -> writer.save(decision("one")));
    assertThat(store.view("output")).isEmpty();

    store.saveViews(Map.of("output", "old\n", "domains/auth", "auth\n"));
    store.saveViews(Map.of("output", "new\n", "domains/支付", "# 支付\n"));

    assertThat(open().view("output")).contains("new\n");
    assertThat(open().view("domains/支付")).contains("# 支付\n");
    assertThat(open().view("domains/auth")).isEmpty();
  }

  private static void addKeyword(Writer writer, String keyword) {
    Entry entry = writer.read().entries().get(0);
    List<String> keywords = Stream.concat(entry.keywords().stream(), Stream.of(keyword)).toList();
    writer.save(entry.toBuilder().keywords(keywords).build());
  }

  private static void write(MemoryStore store, Consumer<Writer> action) {
    try (Writer writer = store.lock()) {
      action.accept(writer);
    }
  }

  private static Entry decision(String subject) {
    Instant when = Instant.parse("2026-03-14T09:30:00Z");
    return Entry.builder("mem_" + subject, EntryType.DECISION, subject, when).build();
  }
}
