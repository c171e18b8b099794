package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.ConfigFormat;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.SessionFormat;
import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.format.StageFormat;
import dev.cairn.domain.format.StagedFormat;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordCodecsTest {
  private final RandomRecords random = new RandomRecords(7);

  @Test
  void everyRecordSurvivesItsTree() {
    check(random::entry, it -> EntryFormat.read(EntryFormat.write(it).toMap(), ""));
    check(random::staged, it -> StagedFormat.read(StagedFormat.write(it).toMap(), ""));
    check(random::signal, it -> SignalFormat.read(SignalFormat.write(it).toMap(), ""));
    check(random::session, it -> SessionFormat.read(SessionFormat.write(it).toMap(), ""));
    check(random::config, it -> ConfigFormat.read(ConfigFormat.write(it).toMap()));
    check(random::stage, it -> StageFormat.read(StageFormat.write(it).toMap()));
  }

  @Test
  void everyRecordSurvivesItsBytes() {
    checkBytes(random::entry, RecordCodecs.ENTRY::write, RecordCodecs.ENTRY::read);
    checkBytes(random::staged, RecordCodecs.STAGED::write, RecordCodecs.STAGED::read);
    checkBytes(random::signal, RecordCodecs.SIGNAL::write, RecordCodecs.SIGNAL::read);
    checkBytes(random::session, RecordCodecs.SESSION::write, RecordCodecs.SESSION::read);
    checkBytes(random::config, RecordCodecs.CONFIG::write, RecordCodecs.CONFIG::read);
    checkBytes(random::stage, RecordCodecs.STAGE::write, RecordCodecs.STAGE::read);
    checkBytes(this::damage, RecordCodecs::write, RecordCodecs::readDamage);
  }

  @Test
  void entriesThatShareTextsSurviveInAnyKindOfBuffer() {
    List<Entry> entries = Stream.generate(random::entry).limit(500).toList();
    BytesOut out = new BytesOut();
    entries.forEach(entry -> RecordCodecs.ENTRY.write(out, entry));

    for (ByteBuffer buffer : List.of(out.toBuffer(), out.toBuffer().asReadOnlyBuffer())) {
      BytesIn in = new BytesIn(buffer);
      entries.forEach(entry -> assertThat(RecordCodecs.ENTRY.read(in)).isEqualTo(entry));
    }
  }

  private Damage damage() {
    return new Damage(random.text(), 300, Message.of("{0} {1}", -1, Message.verbatim("\ud800")));
  }

  private static <T> void checkBytes(
      Supplier<T> records, BiConsumer<BytesOut, T> write, Function<BytesIn, T> read) {
    check(
        records,
        record -> {
          BytesOut out = new BytesOut();
          write.accept(out, record);
          return read.apply(new BytesIn(out.toBuffer()));
        });
  }

  private static <T> void check(Supplier<T> records, UnaryOperator<T> roundTrip) {
    for (int i = 0; i < 300; i++) {
      T record = records.get();
      assertThat(roundTrip.apply(record)).isEqualTo(record);
    }
  }
}
