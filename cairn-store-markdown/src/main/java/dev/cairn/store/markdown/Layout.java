package dev.cairn.store.markdown;

import dev.cairn.domain.format.MalformedRecord;
import java.util.List;

/** How the records of one file lie in its lines. */
interface Layout {
  /** The lines that hold one record. */
  interface Slot {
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
    Object read();

    /** The lines that would hold another record in this place. */
    List<String> rewritten(Object record);
  }

  /** Finds the slots, in order, without reading them. */
  List<Slot> slots(Outline outline);

  /** Adds records after the last one. */
  void append(SavedText text, List<Object> records);
}
