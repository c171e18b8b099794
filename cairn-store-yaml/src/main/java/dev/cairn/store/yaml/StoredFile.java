package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.FileStamp;
import org.jspecify.annotations.Nullable;

/**
 * What one file held when it was last read: a record, or the damage that keeps it from being one.
 *
 * @param key its name, as {@link FileKeys#keyOf} gives it
 * @param digest of its name and text, so that a file that was only touched is not parsed again
 */
record StoredFile<T>(
    String key, FileStamp stamp, long digest, @Nullable T record, @Nullable Damage damage)
    implements Comparable<StoredFile<T>> {
  static <T> StoredFile<T> read(BytesIn in, RecordCodec<T> codec) {
    return new StoredFile<>(
        in.text(),
        new FileStamp(in.bits()),
        in.bits(),
        in.flag() ? codec.read(in) : null,
        in.flag() ? RecordCodecs.readDamage(in) : null);
  }

  /** Stands for the file of this name in a search. */
  static <T> StoredFile<T> unread(String key) {
    return new StoredFile<>(key, FileStamp.UNKNOWN, 0, null, null);
  }

  void write(BytesOut out, RecordCodec<T> codec) {
    out.text(key).bits(stamp.bits()).bits(digest).flag(record != null);
    if (record != null) {
      codec.write(out, record);
    }
    out.flag(damage != null);
    if (damage != null) {
      RecordCodecs.write(out, damage);
    }
  }

  StoredFile<T> stamped(FileStamp now) {
    return new StoredFile<>(key, now, digest, record, damage);
  }

  boolean isSameAs(StoredFile<T> other) {
    return digest == other.digest && stamp.bits() == other.stamp.bits();
  }

  @Override
  public int compareTo(StoredFile<T> other) {
    return key.compareTo(other.key);
  }
}
