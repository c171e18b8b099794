package dev.cairn.store.markdown;

import dev.cairn.domain.format.internal.RecordKind;
import dev.cairn.domain.memory.internal.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One JSON object a line. */
record JsonLines(RecordKind kind) implements Layout {
  private record Line(RecordKind kind, int from, String source) implements Slot {
    @Override
    public Object read() {
      String fallbackId = Ids.stable("line", Instant.EPOCH, "", source.strip());
      return kind.fromTree(JsonReader.readObject(source), fallbackId);
    }

    @Override
    public List<String> rewritten(Object record) {
      return List.of(lineOf(kind, record));
    }
  }

  @Override
  public List<Slot> slots(Outline outline) {
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      if (!outline.line(i).isBlank()) {
        slots.add(new Line(kind, i, outline.line(i)));
      }
    }
    return slots;
  }

  @Override
  public void append(SavedText text, List<Object> records) {
    text.insert(text.lines().size(), records.stream().map(record -> lineOf(kind, record)).toList());
  }

  private static String lineOf(RecordKind kind, Object record) {
    return JsonWriter.line(kind.toTree(record).toMap());
  }
}
