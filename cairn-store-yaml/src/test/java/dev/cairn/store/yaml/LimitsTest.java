package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The module's tests run in a heap of 128 MB. */
@Timeout(60)
class LimitsTest extends StoreFixture {
  @Test
  void aHugeFileIsSkippedUnread() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(put(KAFKA_FILE, KAFKA).toFile(), "rw")) {
      huge.setLength(1L << 30);
    }

    assertThat(skipped()).singleElement().asString().contains("larger than 1 MB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[ | levels deep", "{a: | levels deep", "{a}, | values", "[], | values"})
  void aMegabyteOfStructureIsSkipped(String unit, String cause) throws IOException {
    for (int i = 0; i < 4; i++) {
      put("memory/" + i + ".yaml", KAFKA + "x: [" + (unit + " ").repeat(200_000) + "]");
    }

    assertThat(skipped()).hasSize(4).allSatisfy(message -> assertThat(message).contains(cause));
  }

  @Test
  void aRecordJustUnderTheLimitIsKeptAndOneOverItIsNotSaved() {
    Entry large = decision("mem_rest").toBuilder().summary("word ".repeat(200_000)).build();
    save(large);

    Entry larger = large.toBuilder().instruction("word ".repeat(20_000)).build();
    assertFails(() -> save(larger), CairnException.Code.INVALID_INPUT, "mem_rest", "1 MB");
    assertThat(onlyEntry().equals(large)).isTrue();
  }
}
