package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.files.PlainJson;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One JSON object a line. */
record JsonLines<T>(RecordCodec<T> codec) implements Layout<T> {
  private record Line<T>(RecordCodec<T> codec, int from, String source) implements Slot<T> {
    @Override
    public T read() {
      String fallbackId = Ids.stable("line", Instant.EPOCH, "", source.strip());
      return codec.fromTree(PlainJson.readObject(source), fallbackId);
    }

    @Override
    public List<String> rewritten(T record) {
      return List.of(lineOf(codec, record));
    }
  }

  @Override
  public List<Slot<T>> slots(Outline outline) {
    List<Slot<T>> slots = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      if (!outline.line(i).isBlank()) {
        slots.add(new Line<>(codec, i, outline.line(i)));
      }
    }
    return slots;
  }

  @Override
  public void append(SavedText text, List<T> records) {
    text.insert(
        text.lines().size(), records.stream().map(record -> lineOf(codec, record)).toList());
  }

  private static <T> String lineOf(RecordCodec<T> codec, T record) {
    return PlainJson.compact(codec.toTree(record));
  }
}
