package dev.cairn.store.markdown;

import dev.cairn.domain.text.Message;
import java.util.List;

/** A line that was meant to hold a record, or to head some, and cannot. */
record BadSlot(int from, String source, Message cause) implements Layout.Slot {
  @Override
  public Object read() {
    throw new Unreadable(cause);
  }

  @Override
  public List<String> rewritten(Object record) {
    throw new IllegalStateException("A damaged line is never rewritten");
  }
}
