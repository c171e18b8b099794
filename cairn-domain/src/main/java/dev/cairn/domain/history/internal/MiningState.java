package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.codec.internal.FieldCodecs;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.history.internal.dependency.DependencyLedger;
import dev.cairn.domain.history.internal.layout.Restructuring;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.history.internal.passage.CommitPassages;
import dev.cairn.domain.history.internal.revert.RevertLedger;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.stage.internal.Activity;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that the landings up to one commit have shown. It is built one landing at a time and never
 * looks ahead, so it comes out the same however many scans share the work.
 */
final class MiningState {
  static final Codec<MiningState> CODEC = FieldCodecs.of(MiningState.class);

  private DependencyLedger dependencies = new DependencyLedger();
  private RevertLedger reverts = new RevertLedger();
  private CommitPassages removals = new CommitPassages();
  private Activity activity = new Activity();
  private List<Restructuring> restructurings = new ArrayList<>();
  private TipSearch search = new TipSearch();
  private ReadExtent extent = ReadExtent.NOWHERE;
  private int commits;

  /** The commit whose files were last read, where a partial clone has hidden some since. */
  private String lastSeen = Timeline.NOTHING;

  private boolean skipped;

  /** Whether the timeline has only grown at its tip since it was last read. */
  boolean leadsTo(Timeline timeline) {
    return extent.hasSamePastAs(timeline) && timeline.passesThrough(extent.tip());
  }

  MiningState readOn(Timeline timeline, Progress progress) {
    timeline.landingsAfter(extent.tip(), progress, landing -> note(landing, timeline));
    search.update(Lists.concat(dependencies.probes(), reverts.probes()), timeline);
    reverts.review(search, timeline);
    removals.review(timeline);
    extent = extent.extendedTo(timeline);
    return this;
  }

  private void note(Landing landing, Timeline timeline) {
    commits += landing.merged().size() + 1;
    Optional<List<FileChange>> changes = timeline.changes(lastSeen, landing.commit().id());
    if (changes.isPresent()) {
      note(landing, changes.get(), timeline);
      lastSeen = landing.commit().id();
    }
    skipped = changes.isEmpty();
  }

  private void note(Landing landing, List<FileChange> changes, Timeline timeline) {
    boolean turnover = dependencies.note(landing, changes, !skipped, timeline);
    reverts.note(landing, changes, timeline);
    removals.note(landing);
    if (!skipped) {
      Restructuring.in(landing, changes).ifPresent(restructurings::add);
    }
    if (!changes.isEmpty()) {
      landing.commits().forEach(commit -> activity.noteCommit(commit.time(), commit.author()));
      int added = (int) changes.stream().filter(FileChange::isAddition).count();
      activity.noteChange(changes.size(), added, turnover);
    }
  }

  MinedLessons lessons() {
    Verdicts verdicts = Verdicts.none();
    Map<Dependency, CommitRef> dropped = dependencies.judge(search, verdicts);
    reverts.judge(verdicts);
    List<RankedLesson> lessons = new ArrayList<>(dependencies.lessons(dropped, activity.latest()));
    lessons.addAll(reverts.lessons(activity.latest()));
    Map<String, Message> undoneMoves = new TreeMap<>();
    for (int i = 0; i < restructurings.size(); i++) {
      Restructuring move = restructurings.get(i);
      restructurings.stream()
          .skip(i + 1L)
          .filter(move::isUndoneBy)
          .findFirst()
          .map(later -> Message.of("The code was moved again in {0}.", later.landed().shortId()))
          .ifPresentOrElse(
              why -> undoneMoves.put(move.landed().commit(), why),
              () -> lessons.add(move.lesson()));
    }
    lessons.sort(RankedLesson.MOST_USEFUL_FIRST);
    List<Lesson> ranked = lessons.stream().map(RankedLesson::lesson).toList();
    Reversals reversals =
        new Reversals(
            dropped,
            dependencies.arrivals(),
            reverts.overturned(),
            undoneMoves,
            extent.isWhole() ? verdicts : Verdicts.none());
    Stage stage = activity.figures().advise(extent.isShallow());
    return new MinedLessons(
        MinedLessonsCodec.revisionOf(ranked, reversals), extent, commits, ranked, reversals, stage);
  }

  HistoryReport report(RevertLedger branch) {
    return lessons().with(branch).report(dependencies.undeclared(), reverts.rows());
  }

  List<Told> passages() {
    return removals.told(lessons().lessons(), reverts::isUndone, activity.latest());
  }
}
