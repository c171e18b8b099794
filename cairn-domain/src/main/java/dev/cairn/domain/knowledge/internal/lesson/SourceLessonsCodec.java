package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** A source's lessons in the cache. */
final class SourceLessonsCodec {
  private SourceLessonsCodec() {}

  static ByteBuffer write(SourceLessons set) {
    BytesOut out = new BytesOut().text(set.readAt()).count(set.byId().size());
    for (Lesson lesson : set.lessons()) {
      RecordCodecs.ENTRY.write(
          out.choice(lesson.type()).flag(lesson.worthSaving()), lesson.entry());
    }
    return out.toBuffer();
  }

  static SourceLessons read(ByteBuffer bytes, String source, String revision) {
    BytesIn in = new BytesIn(bytes);
    String readAt = in.text();
    Map<String, Lesson> byId = new LinkedHashMap<>();
    for (int left = in.count(); left > 0; left--) {
      SignalType type = in.choice(SignalType.values());
      boolean worthSaving = in.flag();
      Entry entry = RecordCodecs.ENTRY.read(in);
      byId.put(entry.id(), new Lesson(type, entry, worthSaving));
    }
    return new SourceLessons(source, readAt, byId, readAt.equals(revision));
  }
}
