package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.handoff.HandoffStore;
import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link HandoffStore} held at one moment.
 *
 * @param log the latest lines, newest first
 * @param logLocation where a person finds the whole log
 */
public record HandoffSnapshot(
    Optional<Note> now,
    Optional<Note> state,
    List<LogLine> log,
    String logLocation,
    List<Damage> damage) {

  /** The handoff of a project that has never written one. */
  public static final HandoffSnapshot NONE =
      new HandoffSnapshot(Optional.empty(), Optional.empty(), List.of(), "", List.of());

  static final int GOOD_NOW_LINES = 60;
  private static final int EXAMPLES = 5;
  private static final int EXAMPLE_LENGTH = 80;

  public HandoffSnapshot {
    log = List.copyOf(log);
    damage = List.copyOf(damage);
  }

  /** As much as {@link Boot} needs, however long the log is. */
  public static HandoffSnapshot latest(HandoffStore store) {
    return read(store, BootWriter.LOG_LINES + 1);
  }

  /** With the whole log, as {@link Wrap} and {@link #findings} need it. */
  public static HandoffSnapshot whole(HandoffStore store) {
    return read(store, Integer.MAX_VALUE);
  }

  /** As it may be served: people also type into these files. */
  public HandoffSnapshot withoutSecrets() {
    List<LogLine> lines = new ArrayList<>(log.size());
    for (LogLine line : log) {
      lines.add(new LogLine(line.date(), line.time(), Secrets.without(line.text())));
    }
    return new HandoffSnapshot(
        now.map(HandoffSnapshot::withoutSecrets),
        state.map(HandoffSnapshot::withoutSecrets),
        lines,
        logLocation,
        damage);
  }

  public static Note withoutSecrets(Note note) {
    return new Note(
        Secrets.without(note.text()),
        note.writtenAt(),
        note.commit(),
        Secrets.without(note.branch()));
  }

  /** What {@code doctor} says of the handoff's content: a long NOW, and lines without evidence. */
  public List<Message> findings() {
    List<Message> findings = new ArrayList<>();
    lengthWarning().ifPresent(findings::add);
    List<LogLine> weak = log.stream().filter(line -> !Checkable.occursIn(line.text())).toList();
    for (LogLine line : Lists.first(weak, EXAMPLES)) {
      findings.add(
          Message.of(
              "A log line has no evidence (a number, path, file name or command): {0}",
              Text.excerpt(Secrets.without(line.display()), EXAMPLE_LENGTH)));
    }
    if (weak.size() > EXAMPLES) {
      findings.add(
          Message.of(
              "Older log lines without evidence: {0}, in {1}.",
              weak.size() - EXAMPLES, Text.oneLine(logLocation)));
    }
    return findings;
  }

  /** Present when NOW is too long to be read at a glance. */
  public Optional<Message> lengthWarning() {
    int lines = lineCount(now);
    return lines <= GOOD_NOW_LINES
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "NOW has {0} lines. Keep it within {1}: move history to the log and facts to STATE.",
                lines, GOOD_NOW_LINES));
  }

  static int lineCount(Optional<Note> note) {
    return note.map(written -> written.lines().size()).orElse(0);
  }

  private static HandoffSnapshot read(HandoffStore store, int logLimit) {
    return new HandoffSnapshot(
        store.note(Note.Kind.NOW),
        store.note(Note.Kind.STATE),
        store.log(logLimit),
        store.logLocation(),
        store.damage(logLimit));
  }
}
