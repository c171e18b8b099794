package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.RandomRecords;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedFilesTest extends HomeStoreFixture {
  private static final String GOOD = "| 2026-03-11 | Outbox | one commit | Kafka |\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '^',
      textBlock =
          """
          | 03/04/2026 | REST | simple | gRPC |                      ^ "03/04/2026" is not a clear date
          | 2026-03-11 | use a|b | simple | gRPC |                   ^ The row has 5 cells
          | 2026-03-11 | | simple | |                                ^ neither a decision nor a rejection
          | 2026-03-11 | REST | | <!-- cairn {"id": } --> |          ^ JSON is not valid
          | 2026-03-11 | REST | | <!-- cairn {"id":"x"               ^ comment is not closed
          | 2026-03-11 | REST | | <!-- cairn {"scope":"wide"} --> |  ^ Unknown scope "wide"
          """)
  void aBadRowIsNamedSkippedAndLeftAsItIs(String row, String cause) throws IOException {
    String typed = HEADER + row + "\n" + GOOD;
    type(DECISIONS, typed);

    save(decision("Flyway", ""));

    assertThat(open().read().entries())
        .extracting(Entry::subject)
        .containsExactly("Outbox", "Flyway");
    assertThat(damage()).contains("DECISIONS.md:3", cause);
    assertThat(text(DECISIONS)).startsWith(typed);
  }

  @Test
  void aTableOfSomethingElseIsNamedAndNotServed() throws IOException {
    type(DECISIONS, "| Sign | Meaning |\n|---|---|\n| ! | urgent |\n\n" + HEADER + GOOD);

    assertThat(open().read().entries()).extracting(Entry::subject).containsExactly("Outbox");
    assertThat(damage()).contains("DECISIONS.md:1", "no column named Decision");
  }

  @Test
  void aDamagedEntryIsNotSavedASecondTime() throws IOException {
    save(gotcha("slow", "", ""));
    edit(GOTCHAS, "- slow", "slow");

    assertThat(damage()).contains("GOTCHAS.md:1");
    assertThatThrownBy(() -> save(gotcha("slow", "a lock", "")))
        .hasMessageContaining("GOTCHAS.md:1");
  }

  @Test
  void aConflictIsSkippedAndStopsWritesToItsFileAlone() throws IOException {
    String typed =
        HEADER + GOOD + "<<<<<<< HEAD\n| | ours | | |\n=======\n| | theirs | | |\n>>>>>>> other\n";
    type(DECISIONS, typed);

    save(gotcha("slow", "", ""));

    assertThatThrownBy(() -> save(decision("Flyway", ""))).hasMessageContaining("DECISIONS.md:4");
    assertThat(open().read().entries())
        .extracting(Entry::subject)
        .containsExactly("Outbox", "slow");
    assertThat(damage()).contains("DECISIONS.md:4", "conflict markers");
    assertThat(text(DECISIONS)).isEqualTo(typed);
  }

  @Test
  void aFileThatIsNoTextIsNeverOverwritten() throws IOException {
    byte[] noText = "| | caf\u0081  | | |\n".getBytes(StandardCharsets.ISO_8859_1);
    Files.write(folder.resolve(DECISIONS), noText);

    assertThatThrownBy(() -> save(decision("Flyway", ""))).hasMessageContaining("Save it as UTF-8");
    assertThat(damage()).contains(DECISIONS, "Save it as UTF-8");
    assertThat(folder.resolve(DECISIONS)).hasBinaryContent(noText);
  }

  @Test
  void aBrokenJsonLineCostsOnlyItself() throws IOException {
    type("signals.jsonl", "\n{\"id\": \"sig_cut\", \"signal_ty");
    Signal signal = new RandomRecords(1).signal();

    try (MemoryStore.Writer writer = open().lock()) {
      writer.save(signal);
    }

    assertThat(open().read().signals()).containsExactly(signal);
    assertThat(damage()).contains("signals.jsonl:2");
  }

  @Test
  void aBrokenConfigIsNamedByLineAndNeverOverwritten() throws IOException {
    type("config.json", "{\n\"stage\": {\n\"override\": \"soon\"}}");

    try (MemoryStore.Writer writer = open().lock()) {
      assertThatThrownBy(() -> writer.save(Config.initial("app", "", List.of())))
          .hasMessageContaining("config.json:3");
    }
    assertThat(open().read().config()).isEmpty();
  }

  @Test
  void aNewerStoreIsRefusedByItsVersion() throws IOException {
    type("config.json", "{\"version\": \"3.0\"}");

    assertThatThrownBy(open()::read).hasMessageContaining("format version 3.0");
    assertThatThrownBy(open()::lock).hasMessageContaining("format version 3.0");
  }

  @Test
  void anOversizedEntryIsRefusedAndNothingChanges() throws IOException {
    type(DECISIONS, GOOD);

    assertThatThrownBy(() -> save(decision("big", "x".repeat(1 << 20))))
        .hasMessageContaining("larger than 1 MB");
    assertThat(text(DECISIONS)).isEqualTo(GOOD);
  }

  @Test
  void anOpenStoreSeesAnEditOfTheSameSizeAtOnce() throws IOException {
    type(DECISIONS, GOOD);
    MemoryStore store = open();
    assertThat(store.read().entries()).extracting(Entry::subject).containsExactly("Outbox");

    edit(DECISIONS, "Outbox", "Queues");

    assertThat(store.read().entries()).extracting(Entry::subject).containsExactly("Queues");
  }

  private String damage() {
    assertThat(open().read().damage()).hasSize(1);
    return open().read().damage().get(0).describe().toString();
  }
}
