package dev.cairn.store.markdown.memory;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.Checksum;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one file held when it was last parsed.
 *
 * @param digest the file's {@link Checksum}
 * @param sources for each record a hash of its text, so that only changed lines are parsed again
 */
record FileRecords<T>(long digest, List<T> records, List<Long> sources, List<Damage> damage) {
  static <T> FileRecords<T> empty() {
    return new FileRecords<>(Checksum.OF_NOTHING, List.of(), List.of(), List.of());
  }

  static <T> FileRecords<T> read(BytesIn in, RecordCodec<T> codec, Path file) {
    long digest = in.bits();
    int size = in.count();
    List<T> records = new ArrayList<>(size);
    List<Long> sources = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      records.add(codec.read(in));
      sources.add(in.bits());
    }
    List<Damage> damage = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      damage.add(new Damage(file.toString(), in.count(), in.message()));
    }
    return new FileRecords<>(digest, List.copyOf(records), sources, damage);
  }

  ByteBuffer toBytes(RecordCodec<T> codec) {
    BytesOut out = new BytesOut().bits(digest).count(records.size());
    for (int i = 0; i < records.size(); i++) {
      codec.write(out, records.get(i));
      out.bits(sources.get(i));
    }
    out.count(damage.size());
    for (Damage line : damage) {
      out.count(line.line()).message(line.cause());
    }
    return out.toBuffer();
  }

  Optional<T> only() {
    return records.isEmpty() ? Optional.empty() : Optional.of(records.get(0));
  }

  Map<Long, T> bySource() {
    Map<Long, T> known = new HashMap<>(2 * records.size());
    for (int i = 0; i < records.size(); i++) {
      known.put(sources.get(i), records.get(i));
    }
    return known;
  }

  /**
   * These contents and the further records of {@code tail}, which starts with the last of these.
   */
  FileRecords<T> continuedBy(FileRecords<T> tail, long newDigest) {
    return new FileRecords<>(
        newDigest,
        Stream.concat(records.stream(), tail.records.stream().skip(1)).toList(),
        Stream.concat(sources.stream(), tail.sources.stream().skip(1)).toList(),
        damage);
  }
}
