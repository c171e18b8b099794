package dev.cairn.domain.handoff;

import dev.cairn.domain.store.Damage;
import java.util.List;
import java.util.Optional;

/**
 * Keeps one project's handoff. Embedders may implement it, and prove their store with the testkit's
 * {@code HandoffStoreContract}. Writes are atomic, durable, and safe for threads and processes.
 */
public interface HandoffStore {

  /** Empty until something is written; an untouched template is no note. */
  Optional<Note> note(Note.Kind kind);

  /** Replaces the note, and keeps the last 20 versions. */
  void write(Note.Kind kind, Note note);

  /** The version before the current one. */
  Optional<Note> previous(Note.Kind kind);

  /** Where a person finds the earlier versions of a note. */
  String versionsLocation(Note.Kind kind);

  void append(LogLine line);

  /** The latest lines, newest first. The time this takes depends on {@code limit} alone. */
  List<LogLine> log(int limit);

  /** Where a person finds the whole log. */
  String logLocation();

  /**
   * What cannot be read, and so is skipped: in the notes, and as far down as {@link #log} looks.
   */
  List<Damage> damage(int logLimit);

  /** What cannot be read in the notes and at the top of the log. */
  default List<Damage> damage() {
    return damage(1);
  }
}
