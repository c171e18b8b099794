package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.InMemoryMemoryStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CitationsTest {
  private static final String DATES =
      "export function parseDate(text) {}\n// Zones are the caller's\n// business.\nexport const zone = 1;\n";
  private static final String WITHOUT = "// parseDate was here\nexport const zone = 1;\n";

  @TempDir Path folder;
  private GitFixture repository;
  private final InMemoryMemoryStore store = InMemoryMemoryStore.of();
  private ProjectMemory memory;

  @BeforeEach
  void open() {
    repository = GitFixture.init(folder.resolve("shop"));
    repository.write("src/dates.js", DATES).commit("Parse dates");
    memory = Cairn.builder().home(folder.resolve("home")).memoryStore(store).open(repository.dir());
  }

  private String decide(String what, String why, String file) {
    return memory
        .record(Report.of(SignalType.DECISION, what).reason(why).files(List.of(file)).build())
        .id();
  }

  private String stale(String id) {
    return memory.entry(id).stale().map(Message::toString).orElse("");
  }

  private List<String> sureFor(String file) {
    return memory.context(new ContextRequest("", List.of(file))).entries().stream()
        .filter(ServedEntry::strong)
        .map(ServedEntry::id)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/dates.js", "src", "src/*.js"})
  void aDeletedSymbolMakesAnEntryStaleUntilAPersonConfirmsIt(String file) {
    String id = decide("All dates go through parseDate()", "One place for zones", file);
    repository.write("src/dates.js", WITHOUT);
    assertThat(stale(id)).as("while the removal is not committed").isEmpty();

    repository
        .write("CHANGELOG.md", "parseDate is gone\n")
        .write("test/old.test.js", "parseDate()\n")
        .commit("Simplify");
    assertThat(stale(id)).isEqualTo("\"parseDate\" is no longer in src/dates.js");

    memory.confirm(id);
    assertThat(stale(id)).isEmpty();
  }

  @Test
  void aQuotationMayBeWrappedAnewButNotDeleted() {
    String id =
        decide("Keep local times", "It says \"Zones are the caller's business\"", "src/dates.js");
    repository.write("src/dates.js", "// Zones are\n// the caller's business.\n").commit("Wrap");
    assertThat(stale(id)).isEmpty();

    repository.write("src/dates.js", WITHOUT).commit("Simplify");
    assertThat(stale(id)).contains("Zones are the caller's business");
  }

  @Test
  void whatOnlyMovesIsFollowed() {
    String id = decide("All dates go through `parseDate`", "One place", "src/dates.js");
    repository
        .delete("src/dates.js")
        .write("lib/time.ts", "let a;\nlet b;\nfunction parseDate(s: string) {}\n")
        .commit("Move");

    assertThat(stale(id)).isEmpty();
    assertThat(sureFor("lib/time.ts")).containsExactly(id);
  }

  @Test
  void aRenamedFileKeepsItsEntries() {
    String id = decide("Local times only", "One zone", "src/dates.js");
    repository.move("src/dates.js", "lib/time.js").commit("Move");

    assertThat(sureFor("lib/time.js")).containsExactly(id);
  }

  @Test
  void whatWasNeverThereOrWasMeantToGoProvesNothing() {
    List<String> ids =
        List.of(
            decide("Parse as useEffect does", "PostgreSQL wants it", "src/dates.js"),
            decide("Replace parseDate with dayjs", "parseDate ignores zones", "src/dates.js"),
            decide("Never use parseDate", "It ignores zones", "src/dates.js"));
    repository.write("src/dates.js", WITHOUT).commit("Simplify");

    assertThat(ids).map(this::stale).containsOnly("");
  }

  @Test
  void historyTellsWhatAnEntryWithoutNotedCitationsCited() {
    Instant written = GitFixture.START.plus(Duration.ofDays(1));
    Source source = new Source(Source.Kind.MANUAL, List.of(Ref.file("src/dates.js")), "", written);
    try (MemoryStore.Writer writer = store.lock()) {
      for (String name : List.of("parseDate", "formatDate")) {
        writer.save(
            Entry.builder(name, EntryType.DECISION, "Call " + name, written)
                .source(source)
                .build());
      }
    }
    repository.at(written.plusSeconds(60)).write("src/dates.js", WITHOUT).commit("Simplify");

    assertThat(stale("parseDate")).contains("no longer in");
    assertThat(stale("formatDate")).isEmpty();
  }
}
