package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.UnreadKey;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Map;

/** One kind of record: its id, and its forms as a tree for a store and as bytes for a cache. */
public interface RecordCodec<T> {
  /** A store has one config and one stage, so the id of each is fixed. */
  String idOf(T record);

  /**
   * Reads a record, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws dev.cairn.domain.format.MalformedRecord if the tree is no record of this kind
   */
  T fromTree(Map<String, ?> tree, String fallbackId);

  /** Of a tree that {@link #fromTree} takes. None for the kinds that nobody edits. */
  default List<UnreadKey> unreadKeys(Map<String, ?> tree) {
    return List.of();
  }

  Map<String, ?> toTree(T record);

  /** A record that was read from a file, as it may be cached and served. */
  default T withoutSecrets(T record) {
    Map<String, ?> tree = toTree(record);
    Map<String, ?> safe = Secrets.without(tree);
    return safe.equals(tree) ? record : fromTree(safe, idOf(record));
  }

  /** What {@code doctor} says of a record as it stands in its file. */
  default List<Damage> secretsIn(T record, String file, int line) {
    Message cause =
        Message.of("A secret is in {0}. Remove it from the file, and revoke it.", idOf(record));
    return withoutSecrets(record).equals(record)
        ? List.of()
        : List.of(new Damage(file, line, cause));
  }

  void write(BytesOut out, T record);

  T read(BytesIn in);
}
