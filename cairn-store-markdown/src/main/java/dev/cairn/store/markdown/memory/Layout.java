package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.store.Damage;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.util.List;

/** How the records of one file lie in its lines. */
interface Layout<T> {
  /** The lines that hold one record. */
  interface Slot<T> {
    int from();

    /** The index after its last line. */
    default int to() {
      return from() + 1;
    }

    /** All the text on which the record depends: the same source reads as the same record. */
    String source();

    /**
     * The record.
     *
     * @throws Unreadable or a {@link MalformedRecord} if these lines hold none
     */
    T read();

    /** The lines that would hold another record in this place. */
    List<String> rewritten(T record);
  }

  RecordCodec<T> codec();

  /** Finds the slots, in order, without reading them. */
  List<Slot<T>> slots(Outline outline);

  /** What seems to be meant for a record, and is not read. */
  default List<Damage> slips(String file, Outline outline) {
    return List.of();
  }

  /** Adds records after the last one. */
  void append(SavedText text, List<T> records);
}
