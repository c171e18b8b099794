package dev.cairn.store.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.InMemoryCache;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A store in a temporary project, and the files that a person would put there. */
abstract class StoreFixture {
  static final String KAFKA_FILE = "memory/mem_kafka.yaml";
  static final String KAFKA =
      """
      id: mem_kafka
      type: rejection
      domain: architecture
      status: active
      subject:
        name: Kafka
      summary: 不用消息队列
      rejected:
        what: Kafka
        reason: 值班的人不会运维
      revisit:
        when:
          - orders exceed 500 a minute
      source:
        kind: git-revert
        refs:
          - type: file
            id: src/orders.js
      created_at: 2026-03-14T00:00:00Z
      """;

  final InMemoryCache cache = new InMemoryCache();
  @TempDir Path project;

  /** Another instance, as a new process on the same machine would have. */
  MemoryStore open() {
    return new YamlMemoryStore(file(""), cache);
  }

  Path file(String name) {
    return project.resolve(".cairn").resolve(name);
  }

  Path put(String name, String text) throws IOException {
    return put(name, text.getBytes(UTF_8));
  }

  Path put(String name, byte[] bytes) throws IOException {
    Files.createDirectories(file(name).getParent());
    return Files.write(file(name), bytes);
  }

  void save(Entry entry) {
    try (MemoryStore.Writer writer = open().lock()) {
      writer.save(entry);
    }
  }

  Entry onlyEntry() {
    Memory memory = open().read();
    assertThat(memory.damage()).isEmpty();
    assertThat(memory.entries()).hasSize(1);
    return memory.entries().get(0);
  }

  List<String> skipped() {
    return open().read().damage().stream().map(damage -> damage.describe().toString()).toList();
  }

  /** Every file under {@code folder}, with its bytes. */
  static Map<Path, ByteBuffer> snapshot(Path folder) throws IOException {
    Map<Path, ByteBuffer> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        files.put(path, ByteBuffer.wrap(Files.readAllBytes(path)));
      }
    }
    return files;
  }

  static Entry decision(String id) {
    return Entry.builder(id, EntryType.DECISION, "REST", Instant.EPOCH).build();
  }

  static Entry archived(Entry entry) {
    return entry.toBuilder().status(Status.ARCHIVED).build();
  }

  static void assertFails(Runnable action, CairnException.Code code, String... words) {
    assertThatExceptionOfType(CairnException.class)
        .isThrownBy(action::run)
        .withMessageContainingAll(words)
        .extracting(CairnException::code)
        .isEqualTo(code);
  }
}
