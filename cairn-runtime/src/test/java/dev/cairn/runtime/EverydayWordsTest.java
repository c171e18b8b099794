package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.testkit.Entries;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryMemoryStore;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EverydayWordsTest {
  @TempDir static Path folder;
  private static ProjectMemory memory;

  @BeforeAll
  static void open() {
    GitFixture repository = GitFixture.init(folder.resolve("zorbit"));
    repository
        .write("modules/fileserver/serve.go", "a")
        .write("redis/client.go", "b")
        .commit("Start");
    for (int i = 0; i < 8; i++) {
      repository.write("main.go", "v" + i).commit(i < 3 ? "quuxd: step " + i : "Step " + i);
      repository.write("main.go", "w" + i).commit("Parse the Frobfile in pass " + i);
    }
    memory =
        Cairn.builder()
            .home(folder.resolve("home"))
            .memoryStore(
                InMemoryMemoryStore.of(
                    Entries.rejection("Heredoc markers in the Frobfile", "No").build(),
                    Entries.rejection("fileserver: redirect within the URL", "No").build(),
                    Entries.rejection("Restart quuxd on every change", "No").build(),
                    Entries.rejection("Run zorbit as root", "No").build(),
                    Entries.decision("Frobfile", "One format").build(),
                    Entries.rejection("Redis", "No").build()))
            .open(repository.dir());
    memory.catchUp();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Add a Frobfile test for headers      |
      Sort the file server listing         |
      Log when quuxd is slow               |
      Fix the help of zorbit               |
      Allow a heredoc in the Frobfile      | Heredoc markers in the Frobfile
      Should we restart quuxd on every change? | Restart quuxd on every change
      Add redis caching                    | Redis
      """)
  void theProjectsOwnWordsMakeNoSureMatchByThemselves(String task, String sure) {
    assertThat(memory.context(ContextRequest.of(task)).entries())
        .filteredOn(ServedEntry::strong)
        .extracting(ServedEntry::subject)
        .isEqualTo(sure == null ? List.of() : List.of(sure));
  }
}
