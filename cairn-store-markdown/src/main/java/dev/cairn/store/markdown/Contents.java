package dev.cairn.store.markdown;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordKind;
import dev.cairn.domain.store.Damage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one file held when it was last parsed.
 *
 * @param digest the file's {@link Checksum}
 * @param sources for each record a hash of its text, so that only changed lines are parsed again
 */
record Contents(long digest, List<Object> records, List<Long> sources, List<Damage> damage) {
  static final Contents EMPTY = new Contents(Checksum.OF_NOTHING, List.of(), List.of(), List.of());

  static Contents read(BytesIn in, RecordKind kind, Path file) {
    long digest = in.bits();
    int size = in.count();
    List<Object> records = new ArrayList<>(size);
    List<Long> sources = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      records.add(kind.fromBytes(in));
      sources.add(in.bits());
    }
    List<Damage> damage = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      damage.add(new Damage(file.toString(), in.count(), in.message()));
    }
    return new Contents(digest, records, sources, damage);
  }

  ByteBuffer toBytes(RecordKind kind) {
    BytesOut out = new BytesOut().bits(digest).count(records.size());
    for (int i = 0; i < records.size(); i++) {
      kind.toBytes(out, records.get(i));
      out.bits(sources.get(i));
    }
    out.count(damage.size());
    for (Damage line : damage) {
      out.count(line.line()).message(line.cause());
    }
    return out.toBuffer();
  }

  Map<Long, Object> bySource() {
    Map<Long, Object> known = new HashMap<>(2 * records.size());
    for (int i = 0; i < records.size(); i++) {
      known.put(sources.get(i), records.get(i));
    }
    return known;
  }

  /**
   * These contents and the further records of {@code tail}, which starts with the last of these.
   */
  Contents continuedBy(Contents tail, long newDigest) {
    return new Contents(
        newDigest,
        Stream.concat(records.stream(), tail.records.stream().skip(1)).toList(),
        Stream.concat(sources.stream(), tail.sources.stream().skip(1)).toList(),
        damage);
  }
}
