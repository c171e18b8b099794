package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.text.internal.Lists;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Evidence as it is cached. A task needs a few of thousands of passages, so each is decoded only
 * when it is asked for.
 */
final class EvidenceCodec implements Evidence {
  /** For each passage: where its bytes start, and the hashes of its id and of its file. */
  private static final int COLUMNS = 3;

  private static final int ID = 1;
  private static final int FILE = 2;
  private static final int HEADER = Long.BYTES + Integer.BYTES;

  private final ByteBuffer bytes;
  private final int[] table;

  EvidenceCodec(ByteBuffer cached) {
    bytes = cached.slice();
    table = new int[COLUMNS * bytes.getInt(Long.BYTES)];
    bytes.duplicate().position(HEADER).asIntBuffer().get(table);
  }

  static ByteBuffer encode(List<Passage> passages) {
    List<ByteBuffer> bodies = Lists.map(passages, EvidenceCodec::write);
    int start = HEADER + COLUMNS * Integer.BYTES * passages.size();
    ByteBuffer all =
        ByteBuffer.allocate(start + bodies.stream().mapToInt(ByteBuffer::remaining).sum());
    all.putLong(bodies.stream().mapToLong(ByteBuffer::hashCode).reduce(0, (a, b) -> a * 1021 + b));
    all.putInt(passages.size());
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      all.putInt(start).putInt(passage.id().hashCode()).putInt(passage.place().file().hashCode());
      start += bodies.get(i).remaining();
    }
    bodies.forEach(all::put);
    return all.flip();
  }

  @Override
  public String revision() {
    return Long.toHexString(bytes.getLong(0));
  }

  @Override
  public List<Passage> passages() {
    return new AbstractList<>() {
      @Override
      public Passage get(int index) {
        return read(index);
      }

      @Override
      public int size() {
        return table.length / COLUMNS;
      }
    };
  }

  @Override
  public Optional<Passage> withId(String id) {
    return Lists.find(hashedAs(ID, id), passage -> passage.id().equals(id));
  }

  @Override
  public List<Passage> inFile(String path) {
    return Lists.filter(hashedAs(FILE, path), passage -> passage.place().file().equals(path));
  }

  private List<Passage> hashedAs(int column, String key) {
    List<Passage> found = new ArrayList<>();
    int hash = key.hashCode();
    for (int at = column; at < table.length; at += COLUMNS) {
      if (table[at] == hash) {
        found.add(read(at / COLUMNS));
      }
    }
    return found;
  }

  private static ByteBuffer write(Passage passage) {
    Place place = passage.place();
    return new BytesOut()
        .choice(passage.source())
        .text(place.file())
        .count(place.line())
        .text(place.lineText())
        .text(place.commit())
        .text(passage.about())
        .text(passage.text())
        .texts(passage.names())
        .texts(passage.files())
        .count(passage.worth())
        .toBuffer();
  }

  private Passage read(int index) {
    int start = table[index * COLUMNS];
    int next = (index + 1) * COLUMNS;
    int end = next < table.length ? table[next] : bytes.limit();
    BytesIn in = new BytesIn(bytes.slice(start, end - start));
    return new Passage(
        in.choice(Passage.Source.values()),
        new Place(in.text(), in.count(), in.text(), in.text()),
        in.text(),
        in.text(),
        in.texts(),
        in.texts(),
        in.count());
  }
}
