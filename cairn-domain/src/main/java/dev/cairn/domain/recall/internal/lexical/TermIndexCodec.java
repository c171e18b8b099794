package dev.cairn.domain.recall.internal.lexical;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The index in the cache: its arrays as they are, so that reading decodes nothing. */
final class TermIndexCodec {
  private TermIndexCodec() {}

  static TermIndex read(ByteBuffer bytes) {
    byte[] revision = new byte[bytes.getInt()];
    long[] fingerprints = new long[bytes.getInt()];
    int[] starts = new int[fingerprints.length + 1];
    int[] hashes = new int[bytes.getInt()];
    byte[] marks = new byte[hashes.length];
    bytes.asLongBuffer().get(fingerprints);
    bytes.position(bytes.position() + fingerprints.length * Long.BYTES);
    bytes.asIntBuffer().get(starts).get(hashes);
    bytes.position(bytes.position() + (starts.length + hashes.length) * Integer.BYTES);
    bytes.get(marks).get(revision);
    return new TermIndex(
        new String(revision, StandardCharsets.UTF_8), fingerprints, starts, hashes, marks);
  }

  static ByteBuffer write(TermIndex index) {
    byte[] name = index.revision().getBytes(StandardCharsets.UTF_8);
    int longs = index.fingerprints().length * Long.BYTES;
    int ints = (index.starts().length + index.hashes().length) * Integer.BYTES;
    ByteBuffer bytes =
        ByteBuffer.allocate(3 * Integer.BYTES + longs + ints + index.marks().length + name.length);
    bytes.putInt(name.length).putInt(index.fingerprints().length).putInt(index.hashes().length);
    bytes.asLongBuffer().put(index.fingerprints());
    bytes.position(bytes.position() + longs);
    bytes.asIntBuffer().put(index.starts()).put(index.hashes());
    return bytes.position(bytes.position() + ints).put(index.marks()).put(name).flip();
  }
}
