package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a project's history teaches, up to one commit.
 *
 * @param revision changes when the lessons do, or what {@link #overturned} says; not with every
 *     commit
 * @param lessons those that still hold: those worth saving first, and then the most useful first
 * @param stage the advised one, as of the day of the last catch-up
 */
public record MinedLessons(
    String revision,
    ReadExtent extent,
    int commits,
    List<Lesson> lessons,
    Reversals reversals,
    Stage stage) {

  /** For a project without Git or without commits. */
  public static final MinedLessons NOTHING =
      new MinedLessons(
          "0",
          ReadExtent.NOWHERE,
          0,
          List.of(),
          new Reversals(Map.of(), Map.of(), Map.of(), Map.of()),
          Stage.INITIAL);

  public MinedLessons {
    lessons = List.copyOf(lessons);
  }

  /** The commit up to which history was read. */
  public Optional<String> tip() {
    return extent.tip().isEmpty() ? Optional.empty() : Optional.of(extent.tip());
  }

  /** Why a stored lesson no longer holds; empty if it does, and for an entry that is no lesson. */
  public Optional<Message> overturned(Entry stored) {
    return reversals.against(stored);
  }

  /** Each dependency that is gone, renamed ones too, with the commit in which it went. */
  public Map<Dependency, String> dropped() {
    Map<Dependency, String> dropped = new LinkedHashMap<>();
    reversals.dropped().forEach((dependency, drop) -> dropped.put(dependency, drop.commit()));
    return dropped;
  }

  /** Says so if the clone lacks part of the history. */
  public List<Message> warnings() {
    return extent.warnings();
  }

  HistoryReport report(List<HistoryReport.RevertRow> reverts) {
    return new HistoryReport(tip(), commits(), dropped(), reverts, lessons(), warnings());
  }
}
