package dev.cairn.store.markdown.memory;

import dev.cairn.domain.text.Message;
import dev.cairn.files.MalformedText;
import java.util.List;

/** A line that was meant to hold a record, or to head some, and cannot. */
record BadSlot<T>(int from, String source, Message cause) implements Layout.Slot<T> {
  @Override
  public T read() {
    throw new MalformedText(cause);
  }

  @Override
  public List<String> rewritten(T record) {
    throw new IllegalStateException("A damaged line is never rewritten");
  }
}
