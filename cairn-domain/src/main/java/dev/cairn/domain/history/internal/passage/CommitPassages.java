package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The latest commits whose titles say that they take something away, held against the tip. */
public final class CommitPassages {
  /** Each costs a diff, and older ones are seldom about today's code. */
  private static final int MOST = 300;

  private Deque<RemovingCommit> commits = new ArrayDeque<>();
  private String reviewed = Timeline.NOTHING;

  public void note(Landing landing) {
    for (Commit commit : landing.commits()) {
      RemovingCommit.of(commit, landing.commit()).ifPresent(commits::add);
      if (commits.size() > MOST) {
        commits.remove();
      }
    }
  }

  /** Reads the new commits' diffs, and looks again at the files that have changed since. */
  public void review(Timeline timeline) {
    Set<String> changed =
        timeline.changes(reviewed, timeline.tip()).orElse(List.of()).stream()
            .map(FileChange::path)
            .collect(Collectors.toSet());
    TipFiles tip = new TipFiles(timeline);
    commits.forEach(commit -> commit.review(timeline, changed, tip));
    reviewed = timeline.tip();
  }

  /**
   * The newest first. A commit that taught one of the lessons is told with it.
   *
   * @param isUndone whether a commit is a revert that no longer holds, or that put something back
   */
  public List<Told> told(List<Lesson> lessons, Predicate<String> isUndone, Instant latest) {
    Map<String, RemovingCommit> byId = new HashMap<>();
    commits.forEach(commit -> commit.ids().forEach(id -> byId.putIfAbsent(id, commit)));
    Map<String, Told> told = new LinkedHashMap<>();
    List<RemovingCommit> others = new ArrayList<>(commits);
    for (Lesson lesson : lessons) {
      Entry entry = lesson.entry();
      Source.Kind kind = entry.source().kind();
      if (kind == Source.Kind.GIT_REVERT || kind == Source.Kind.GIT_DEPENDENCY) {
        RemovingCommit commit = byId.get(entry.commits().get(0));
        others.remove(commit);
        told.putIfAbsent(entry.commits().get(0), LessonPassage.of(lesson, commit, latest));
      }
    }
    for (int i = others.size() - 1; i >= 0; i--) {
      told.putIfAbsent(
          others.get(i).ids().get(0),
          others.get(i).told(latest, isUndone.test(others.get(i).ids().get(0))));
    }
    return List.copyOf(told.values());
  }
}
