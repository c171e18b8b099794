package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.UnreadKey;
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

  void write(BytesOut out, T record);

  T read(BytesIn in);
}
