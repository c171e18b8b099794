package dev.cairn.testkit;

import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.store.Damage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A {@link HandoffStore} for tests. */
public final class InMemoryHandoffStore implements HandoffStore {
  private final Map<Note.Kind, Note> current = new EnumMap<>(Note.Kind.class);
  private final Map<Note.Kind, Note> previous = new EnumMap<>(Note.Kind.class);
  private final Deque<LogLine> log = new ArrayDeque<>();

  @Override
  public synchronized Optional<Note> note(Note.Kind kind) {
    return Optional.ofNullable(current.get(kind));
  }

  @Override
  public synchronized void write(Note.Kind kind, Note note) {
    note(kind).ifPresent(replaced -> previous.put(kind, replaced));
    current.put(kind, note);
  }

  @Override
  public synchronized Optional<Note> previous(Note.Kind kind) {
    return Optional.ofNullable(previous.get(kind));
  }

  @Override
  public String versionsLocation(Note.Kind kind) {
    return "versions/" + kind;
  }

  @Override
  public synchronized void append(LogLine line) {
    log.addFirst(line);
  }

  @Override
  public synchronized List<LogLine> log(int limit) {
    return log.stream().limit(limit).toList();
  }

  @Override
  public String logLocation() {
    return "LOG.md";
  }

  @Override
  public List<Damage> damage(int logLimit) {
    return List.of();
  }
}
