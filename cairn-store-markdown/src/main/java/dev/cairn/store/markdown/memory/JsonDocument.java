package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.PlainJson;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.util.List;

/** A file that is one JSON object. */
record JsonDocument<T>(RecordCodec<T> codec) implements Layout<T> {
  private record Whole<T>(RecordCodec<T> codec, int from, int to, String source)
      implements Slot<T> {
    @Override
    public T read() {
      return codec.fromTree(PlainJson.readObject(source), "");
    }

    @Override
    public List<String> rewritten(T record) {
      return linesOf(codec, record);
    }
  }

  @Override
  public List<Slot<T>> slots(Outline outline) {
    String text = outline.join(0, outline.size());
    return text.isBlank() || outline.conflictLine() > 0
        ? List.of()
        : List.of(new Whole<>(codec, 0, outline.size(), text));
  }

  @Override
  public List<Damage> slips(String file, Outline outline) {
    String text = outline.join(0, outline.size());
    return codec.unreadKeys(PlainJson.readObject(text)).stream()
        .flatMap(
            key ->
                key
                    .advice()
                    .map(advice -> new Damage(file, lineOf(key.path(), text), advice))
                    .stream())
        .toList();
  }

  /** The first line that has the last name of a dotted path, or else 1. */
  static int lineOf(String key, String json) {
    int at = json.indexOf('"' + key.substring(key.lastIndexOf('.') + 1) + '"');
    return (int) json.substring(0, at + 1).chars().filter(c -> c == '\n').count() + 1;
  }

  @Override
  public void append(SavedText text, List<T> records) {
    text.replace(0, text.lines().size(), linesOf(codec, records.get(0)));
  }

  private static <T> List<String> linesOf(RecordCodec<T> codec, T record) {
    return PlainJson.indented(codec.toTree(record), "\n", "  ").lines().toList();
  }
}
