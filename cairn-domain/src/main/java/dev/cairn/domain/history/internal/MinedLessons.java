package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordBytes;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a project's history teaches, up to one commit. It never changes. */
public final class MinedLessons {
  /** For a project without Git or without commits. */
  public static final MinedLessons NOTHING =
      new MinedLessons(
          "0",
          ReadExtent.NOWHERE,
          0,
          List.of(),
          new Reversals(Map.of(), Map.of(), Map.of(), Map.of()),
          Stage.INITIAL);

  private final String revision;
  private final ReadExtent reach;
  private final int commits;
  private final List<Lesson> lessons;
  private final Reversals reversals;
  private final Stage stage;

  private MinedLessons(
      String revision,
      ReadExtent reach,
      int commits,
      List<Lesson> lessons,
      Reversals reversals,
      Stage stage) {
    this.revision = revision;
    this.reach = reach;
    this.commits = commits;
    this.lessons = List.copyOf(lessons);
    this.reversals = reversals;
    this.stage = stage;
  }

  static MinedLessons of(
      ReadExtent reach, int commits, List<Lesson> lessons, Reversals reversals, Stage stage) {
    BytesOut out = new BytesOut();
    write(out, lessons);
    reversals.write(out);
    long hash = Ids.hash(StandardCharsets.ISO_8859_1.decode(out.toBuffer()).toString());
    return new MinedLessons(Long.toHexString(hash), reach, commits, lessons, reversals, stage);
  }

  static MinedLessons read(BytesIn in) {
    return new MinedLessons(
        in.text(),
        ReadExtent.read(in),
        in.count(),
        readLessons(in),
        Reversals.read(in),
        RecordBytes.readStage(in));
  }

  ByteBuffer toBytes() {
    BytesOut out = new BytesOut().text(revision);
    reach.write(out);
    write(out.count(commits), lessons);
    reversals.write(out);
    RecordBytes.write(out, stage);
    return out.toBuffer();
  }

  private static void write(BytesOut out, List<Lesson> lessons) {
    out.count(lessons.size());
    for (Lesson lesson : lessons) {
      RecordBytes.write(out.choice(lesson.type()), lesson.entry());
      out.flag(lesson.worthSaving());
    }
  }

  private static List<Lesson> readLessons(BytesIn in) {
    SignalType[] types = SignalType.values();
    List<Lesson> lessons = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      lessons.add(new Lesson(in.choice(types), RecordBytes.readEntry(in), in.flag()));
    }
    return lessons;
  }

  ReadExtent reach() {
    return reach;
  }

  /** Changes when the lessons do, or what {@link #overturned} says; not with every commit. */
  public String revision() {
    return revision;
  }

  /** The commit up to which history was read. */
  public Optional<String> tip() {
    return reach.tip().isEmpty() ? Optional.empty() : Optional.of(reach.tip());
  }

  public int commits() {
    return commits;
  }

  /** The lessons that still hold: those worth saving first, and then the most useful first. */
  public List<Lesson> lessons() {
    return lessons;
  }

  /** Why a stored lesson no longer holds; empty if it does, and for an entry that is no lesson. */
  public Optional<Message> overturned(Entry stored) {
    return reversals.against(stored);
  }

  /** Each dependency that is gone, renamed ones too, with the commit in which it went. */
  public Map<Dependency, String> dropped() {
    Map<Dependency, String> dropped = new LinkedHashMap<>();
    for (Map.Entry<Dependency, CommitRef> drop : reversals.dropped().entrySet()) {
      dropped.put(drop.getKey(), drop.getValue().commit());
    }
    return dropped;
  }

  /** The advised stage, as of the day of the last catch-up. */
  public Stage stage() {
    return stage;
  }

  /** Says so if the clone lacks part of the history. */
  public List<Message> warnings() {
    return reach.warnings();
  }

  HistoryReport report(List<HistoryReport.RevertRow> reverts) {
    return new HistoryReport(tip(), commits(), dropped(), reverts, lessons(), warnings());
  }
}
