package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordBytes;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.FileStamp;

/**
 * What one file held when it was last read.
 *
 * @param key its name, as {@link FileNames#keyOf} gives it
 * @param digest of its name and text, so that a file that was only touched is not parsed again
 * @param content a record of the shelf's kind, or the {@link Damage} that keeps it from being one
 */
record StoredFile(String key, FileStamp stamp, long digest, Object content)
    implements Comparable<StoredFile> {

  static StoredFile read(BytesIn in, Kind kind) {
    return new StoredFile(
        in.text(),
        new FileStamp(in.bits()),
        in.bits(),
        in.flag() ? RecordBytes.readDamage(in) : kind.records().fromBytes(in));
  }

  /** Stands for the file of this name in a search. */
  static StoredFile unread(String key) {
    return new StoredFile(key, FileStamp.UNKNOWN, 0, key);
  }

  void write(BytesOut out, Kind kind) {
    out.text(key).bits(stamp.bits()).bits(digest).flag(content instanceof Damage);
    if (content instanceof Damage damage) {
      RecordBytes.write(out, damage);
    } else {
      kind.records().toBytes(out, content);
    }
  }

  boolean isSameAs(StoredFile other) {
    return digest == other.digest && stamp.bits() == other.stamp.bits();
  }

  @Override
  public int compareTo(StoredFile other) {
    return key.compareTo(other.key);
  }
}
