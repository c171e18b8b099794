package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.history.internal.revert.RevertLedger;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a project's history teaches, up to one commit.
 *
 * @param revision changes when the lessons do, or what {@link #overturned} says; not with every
 *     commit
 * @param lessons those that still hold: those worth saving first, and then the most useful first
 * @param stage the advised one, as of the latest commit
 */
public record MinedLessons(
    String revision,
    ReadExtent extent,
    int commits,
    List<Lesson> lessons,
    Reversals reversals,
    Stage stage) {

  /** The key under which an entry's extras hold the dropped packages that it was learned from. */
  public static final String DROPPED = "dropped";

  /** For a project without Git or without commits. */
  public static final MinedLessons NOTHING =
      new MinedLessons(
          "0",
          ReadExtent.NOWHERE,
          0,
          List.of(),
          new Reversals(Map.of(), Map.of(), Map.of(), Map.of(), Verdicts.none()),
          Stage.INITIAL);

  public MinedLessons {
    lessons = List.copyOf(lessons);
  }

  /** The commit up to which history was read. */
  public Optional<String> tip() {
    return extent.tip().isEmpty() ? Optional.empty() : Optional.of(extent.tip());
  }

  /**
   * Why a stored lesson, or an entry learned from its commit, no longer holds; empty if it does.
   */
  public Optional<Message> overturned(Entry stored) {
    return reversals
        .against(stored)
        .or(() -> FirstEdition.against(stored, lessons, reversals.verdicts()));
  }

  /** Each dependency that the project does without, renamed ones too, and the commit it went in. */
  public Map<Dependency, String> dropped() {
    return commitsOf(reversals.dropped());
  }

  /** Says so if the clone lacks part of the history. */
  public List<Message> warnings() {
    return extent.warnings();
  }

  HistoryReport report(
      Map<Dependency, CommitRef> undeclared, List<HistoryReport.RevertRow> reverts) {
    return new HistoryReport(tip(), commits, commitsOf(undeclared), reverts, lessons, warnings());
  }

  /** These lessons, and those of the reverts on a branch that has not landed yet. */
  MinedLessons with(RevertLedger branch) {
    List<Lesson> fresh =
        branch.lessons(stage.updatedAt()).stream().map(RankedLesson::lesson).toList();
    Map<String, Message> undone = new TreeMap<>(branch.overturned());
    if (fresh.isEmpty() && undone.isEmpty()) {
      return this;
    }
    undone.putAll(reversals.reverts());
    List<Lesson> all = new ArrayList<>(Lists.concat(fresh, lessons));
    all.sort(Comparator.comparing(lesson -> !lesson.worthSaving()));
    Reversals events =
        new Reversals(
            reversals.dropped(),
            reversals.arrivals(),
            undone,
            reversals.moves(),
            reversals.verdicts());
    return new MinedLessons(
        MinedLessonsCodec.revisionOf(all, events), extent, commits, all, events, stage);
  }

  private static Map<Dependency, String> commitsOf(Map<Dependency, CommitRef> drops) {
    Map<Dependency, String> commits = new LinkedHashMap<>();
    drops.forEach((dependency, drop) -> commits.put(dependency, drop.commit()));
    return commits;
  }
}
