package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.files.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The cache may save time, but never change an answer. */
class FreshReadsTest extends StoreFixture {
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java gives no change time")
  void everyEditOfTheSameSizeIsSeenHoweverSoonItFollows() throws IOException {
    MemoryStore server = open();
    FileTime modified = Files.getLastModifiedTime(put(KAFKA_FILE, KAFKA));

    for (int i = 100; i < 300; i++) {
      Path file = put(KAFKA_FILE, KAFKA.replace("name: Kafka", "name: Q" + i));
      Files.setLastModifiedTime(file, modified);

      MemoryStore reader = i % 2 == 0 ? server : open();
      assertThat(reader.read().entries()).map(Entry::subject).containsExactly("Q" + i);
    }
  }

  @Test
  void aStoreAtRestIsReadWithoutAWriteAndStillSeesAnEdit() throws Exception {
    put(KAFKA_FILE, KAFKA);
    settle();
    MemoryStore server = open();
    Memory first = server.read();
    long written = cache.bytesWritten();

    assertThat(server.read()).isSameAs(first);
    assertThat(open().read()).isEqualTo(first);
    assertThat(cache.bytesWritten()).isEqualTo(written);

    put(KAFKA_FILE, KAFKA.replace("Kafka", "Kefir"));
    settle();
    assertThat(server.read().entries()).map(Entry::subject).containsExactly("Kefir");
  }

  @Test
  void oneWriteToALargeStoreRewritesLittleOfTheCache() throws Exception {
    putEntries(0, 400);
    settle();
    open().read();
    long whole = cache.bytesWritten();

    save(decision("mem_rest"));

    assertThat(cache.bytesWritten() - whole).isLessThan(whole / 20);
  }

  @Test
  void cachedReadersAgreeWithAnUncachedOneWhateverHappens() throws Exception {
    Random random = new Random(7);
    List<MemoryStore> servers = List.of(open(), open());
    for (int step = 0; step < 120; step++) {
      String name = "memory/mem_" + random.nextInt(12) + ".yaml";
      switch (step == 100 ? -1 : random.nextInt(8)) {
        case -1 -> putEntries(100, 400);
        case 0 -> Files.deleteIfExists(file(name));
        case 1 -> put(name, "[" + step);
        case 2 -> put(name, KAFKA);
        case 3 -> cache.clear();
        case 4 -> settle();
        case 5 -> putEntries(random.nextInt(12), 12);
        default -> {
          try (MemoryStore.Writer writer = servers.get(random.nextInt(2)).lock()) {
            writer.save(
                decision("mem_new" + random.nextInt(6)).toBuilder().summary("s" + step).build());
            assertThat(writer.read()).isEqualTo(uncached());
          }
        }
      }
      MemoryStore reader = random.nextBoolean() ? open() : servers.get(random.nextInt(2));
      assertThat(reader.read()).as("step %d", step).isEqualTo(uncached());
    }
  }

  @Test
  void aKilledWritersFileIsNotReadAndGoesWithTheNextWrite() throws Exception {
    Path leftover = put("memory/.cairn-1f.tmp", KAFKA.substring(0, 40));
    settle();
    assertThat(skipped()).isEmpty();

    save(decision("mem_rest"));

    assertThat(leftover).doesNotExist();
  }

  private Memory uncached() {
    return new YamlMemoryStore(file(""), Cache.NONE).read();
  }

  private void putEntries(int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      put("memory/mem_" + i + ".yaml", KAFKA.replace("mem_kafka", "mem_" + i));
    }
  }

  /** Waits until stamps taken of the files so far can be trusted. */
  private void settle() throws Exception {
    Path clock = Files.writeString(project.resolve("clock"), "tick");
    while (!FileStamp.of(clock).isKnown()) {
      Thread.sleep(10);
    }
  }
}
