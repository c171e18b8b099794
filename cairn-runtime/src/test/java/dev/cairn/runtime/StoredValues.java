package dev.cairn.runtime;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.store.Memory;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Spells out all that a project's stores hold, as {@code record.component = value}. A component
 * that a later version adds is one more line, and changes no other.
 */
final class StoredValues {
  private final List<String> lines = new ArrayList<>();

  private StoredValues() {}

  static List<String> of(Memory memory, HandoffStore handoff) {
    StoredValues values = new StoredValues();
    values.add("config", memory.config());
    values.add("stage", memory.stage());
    memory.entries().forEach(entry -> values.add(entry.id(), entry));
    memory.staged().forEach(item -> values.add(item.id(), item));
    memory.signals().forEach(signal -> values.add(signal.id(), signal));
    memory.sessions().forEach(session -> values.add(session.id(), session));
    values.add("damage", List.copyOf(memory.damage()));
    values.add("now", handoff.note(Note.Kind.NOW));
    values.add("earlierNow", handoff.previous(Note.Kind.NOW));
    values.add("state", handoff.note(Note.Kind.STATE));
    values.add("log", handoff.log(100).stream().map(LogLine::display).toList());
    return values.lines;
  }

  private void add(String name, Object value) {
    if (value instanceof Optional<?> optional && optional.isPresent()) {
      add(name, optional.get());
    } else if (value instanceof Record) {
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        add(name + "." + component.getName(), read(component, value));
      }
    } else {
      lines.add((name + " = " + value).replace("\n", "\\n").strip());
    }
  }

  private static Object read(RecordComponent component, Object record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
