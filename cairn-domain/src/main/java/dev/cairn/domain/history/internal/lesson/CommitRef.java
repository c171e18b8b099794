package dev.cairn.domain.history.internal.lesson;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** A commit as a lesson cites it. */
public record CommitRef(String commit, Instant time) {
  /**
   * Part of each lesson's id. It tells a stored lesson that today's rules drew from one that the
   * first release's did, and lets the first take the place of the second.
   */
  private static final String EDITION = " 2";

  public static CommitRef of(Commit commit) {
    return new CommitRef(commit.id(), commit.time());
  }

  public String shortId() {
    return CommitIds.abbreviate(commit);
  }

  /** As in "on 2024-03-01 in 1b7f39e". */
  public String phrase() {
    return "on " + LocalDate.ofInstant(time, ZoneOffset.UTC) + " in " + shortId();
  }

  /** Starts the lesson that this commit teaches, with the same id and times on every machine. */
  public EntryBuilder teaches(
      SignalType type, String subject, Source.Kind kind, List<Ref> evidence) {
    List<Ref> refs = new ArrayList<>(List.of(Ref.commit(commit)));
    refs.addAll(evidence);
    String id = idOf(type, subject, EDITION);
    return Entry.builder(id, type.entryType(), subject, time)
        .effect(type.effect())
        .origin(Origin.GIT)
        .source(new Source(kind, refs, "", time));
  }

  /** Whether the entry has the id that the first release gave a lesson of this commit. */
  public boolean taughtInFirstEdition(Entry entry) {
    for (SignalType type : SignalType.values()) {
      if (type.entryType() == entry.type() && entry.id().equals(idOf(type, entry.subject(), ""))) {
        return true;
      }
    }
    return false;
  }

  private String idOf(SignalType type, String subject, String edition) {
    return Ids.stable(
        "mem", time, subject, commit + " " + type.spelling() + " " + subject + edition);
  }
}
