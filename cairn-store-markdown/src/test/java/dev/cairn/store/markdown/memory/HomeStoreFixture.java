package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.InMemoryCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A home store, and its files as a person sees them. */
abstract class HomeStoreFixture {
  static final String DECISIONS = "DECISIONS.md";
  static final String GOTCHAS = "GOTCHAS.md";
  static final String HEADER = "| Date | Decision | Why | Rejected |\n|---|---|---|---|\n";
  static final Instant DAY = Instant.parse("2026-03-11T00:00:00Z");

  private final Cache cache = new InMemoryCache();
  @TempDir Path folder;

  /** Each call opens the store anew, as the next command would. */
  MemoryStore open() {
    return new MarkdownMemoryStore(folder, cache);
  }

  void save(Entry... entries) {
    try (MemoryStore.Writer writer = open().lock()) {
      writer.saveAll(List.of(entries));
    }
  }

  List<Entry> entries() {
    Memory memory = open().read();
    assertThat(memory.damage()).isEmpty();
    return memory.entries();
  }

  Entry onlyEntry() {
    assertThat(entries()).hasSize(1);
    return entries().get(0);
  }

  void type(String file, String text) throws IOException {
    Files.writeString(folder.resolve(file), text);
  }

  String text(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  void edit(String file, String from, String to) throws IOException {
    assertThat(text(file)).containsOnlyOnce(from);
    type(file, text(file).replace(from, to));
  }

  static Entry decision(String subject, String why, String... rejected) {
    return Entry.builder(
            "mem_" + Math.abs(subject.hashCode() / 2), EntryType.DECISION, subject, DAY)
        .chosen(new Option(subject, why))
        .rejected(Stream.of(rejected).map(name -> new Option(name, "")).toList())
        .build();
  }

  static Entry gotcha(String symptom, String cause, String fix) {
    return decision(symptom, cause).toBuilder()
        .type(EntryType.EXPERIMENT)
        .effect(Effect.WARN_BEFORE)
        .instruction(fix)
        .build();
  }
}
