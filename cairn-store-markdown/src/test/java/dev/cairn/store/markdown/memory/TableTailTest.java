package dev.cairn.store.markdown.memory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.Entries;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableTailTest {
  private static final String HEADER = "| Date | Decision | Why | Rejected |\n|---|---|---|---|\n";
  private static final String OWN_ROW =
      "| 2026-01-01 | Old | | <!-- cairn {\"id\":\"mem_old\"} --> |\n";

  @TempDir Path folder;

  static Stream<byte[]> files() {
    Stream<String> utf8 =
        Stream.of(
            "# 决策\n\n" + HEADER + OWN_ROW,
            HEADER + "| 2026-01-01 | Typed | by hand | |\n" + OWN_ROW,
            HEADER + OWN_ROW + "\nProse below.\n",
            HEADER
                + "| 2026-01-01 | Typed | | |\n| Date | Decision | Rejected | Why |\n|-|-|-|-|\n"
                + OWN_ROW,
            "| Date | Decision |\n|-|-|\n| 2026-01-01 | Old <!-- cairn {\"id\":\"mem_old\"} --> |\n",
            (HEADER + OWN_ROW).replace("\n", "\r\n"));
    return Stream.concat(
        utf8.map(text -> text.getBytes(UTF_8)),
        Stream.of(("# 决策\n\n" + HEADER + OWN_ROW).getBytes(Charset.forName("GBK"))));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aStoreThatKnowsTheFileWritesWhatOneThatParsesItAllWould(byte[] file) throws IOException {
    Path knowing =
        Files.write(Files.createDirectory(folder.resolve("a")).resolve("DECISIONS.md"), file);
    Path parsing =
        Files.write(Files.createDirectory(folder.resolve("b")).resolve("DECISIONS.md"), file);
    MemoryStore store = new MarkdownMemoryStore(knowing.getParent(), Cache.NONE);
    store.read();

    for (String subject : List.of("队列 | one", "Two --> three", "Four")) {
      Entry entry = Entries.decision(subject, "因为", "Another").build();
      save(store, entry);
      save(new MarkdownMemoryStore(parsing.getParent(), Cache.NONE), entry);
    }

    assertThat(knowing).hasSameBinaryContentAs(parsing);
    Memory afresh = new MarkdownMemoryStore(knowing.getParent(), Cache.NONE).read();
    assertThat(store.read()).isEqualTo(afresh);
    assertThat(afresh.entries()).extracting(Entry::subject).contains("Old", "队列 | one", "Four");
  }

  @Test
  void theTailIsTheLastHeaderAndRow() {
    String file = "# Decisions\n\n" + HEADER + OWN_ROW.replace("old", "older") + OWN_ROW;

    assertThat(TableTail.of(file.getBytes(UTF_8)).orElseThrow())
        .asString(UTF_8)
        .isEqualTo(HEADER + OWN_ROW);
  }

  private static void save(MemoryStore store, Entry entry) {
    try (MemoryStore.Writer writer = store.lock()) {
      writer.save(entry);
    }
  }
}
