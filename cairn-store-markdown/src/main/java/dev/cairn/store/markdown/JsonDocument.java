package dev.cairn.store.markdown;

import dev.cairn.domain.format.internal.RecordKind;
import java.util.List;

/** A file that is one JSON object. */
record JsonDocument(RecordKind kind) implements Layout {
  private record Whole(RecordKind kind, int from, int to, String source) implements Slot {
    @Override
    public Object read() {
      return kind.fromTree(JsonReader.readObject(source), "");
    }

    @Override
    public List<String> rewritten(Object record) {
      return linesOf(kind, record);
    }
  }

  @Override
  public List<Slot> slots(Outline outline) {
    String text = outline.join(0, outline.size());
    return text.isBlank() || outline.conflict().isPresent()
        ? List.of()
        : List.of(new Whole(kind, 0, outline.size(), text));
  }

  @Override
  public void append(SavedText text, List<Object> records) {
    text.replace(0, text.lines().size(), linesOf(kind, records.get(0)));
  }

  private static List<String> linesOf(RecordKind kind, Object record) {
    return JsonWriter.indented(kind.toTree(record).toMap()).lines().toList();
  }
}
