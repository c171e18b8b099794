package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.stage.internal.Activity;
import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.time.Instant;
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
  private final DependencyLedger dependencies;
  private final RevertLedger reverts;
  private final Activity activity;
  private final List<Restructuring> restructurings = new ArrayList<>();
  private ReadExtent reach = ReadExtent.NOWHERE;
  private int commits;

  /** The commit whose files were last read, where a partial clone has hidden some since. */
  private String lastSeen = Timeline.NOTHING;

  private boolean skipped;

  MiningState() {
    dependencies = new DependencyLedger();
    reverts = new RevertLedger();
    activity = new Activity();
  }

  MiningState(BytesIn in) {
    dependencies = new DependencyLedger(in);
    reverts = new RevertLedger(in);
    activity = new Activity(in);
    for (int left = in.count(); left > 0; left--) {
      restructurings.add(Restructuring.read(in));
    }
    reach = ReadExtent.read(in);
    commits = in.count();
    lastSeen = in.text();
    skipped = in.flag();
  }

  ByteBuffer toBytes() {
    BytesOut out = new BytesOut();
    dependencies.write(out);
    reverts.write(out);
    activity.write(out);
    out.count(restructurings.size());
    restructurings.forEach(restructuring -> restructuring.write(out));
    reach.write(out);
    return out.count(commits).text(lastSeen).flag(skipped).toBuffer();
  }

  /** Whether the timeline has only grown at its tip since it was last read. */
  boolean leadsTo(Timeline timeline) {
    return reach.hasSamePastAs(timeline) && timeline.passesThrough(reach.tip());
  }

  void readOn(Timeline timeline, Progress progress) {
    timeline.landingsAfter(reach.tip(), progress, landing -> note(landing, timeline));
    reverts.review(timeline);
    reach = reach.extendedTo(timeline);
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
    if (!skipped) {
      Restructuring.in(landing, changes).ifPresent(restructurings::add);
    }
    if (!changes.isEmpty()) {
      landing.commits().forEach(commit -> activity.noteCommit(commit.time(), commit.author()));
      int added = (int) changes.stream().filter(FileChange::isAddition).count();
      activity.noteChange(changes.size(), added, turnover);
    }
  }

  MinedLessons learned(Instant now) {
    List<RankedLesson> lessons = new ArrayList<>(dependencies.lessons(activity.latest()));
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
              () -> lessons.add(move.lesson(activity.latest())));
    }
    lessons.sort(RankedLesson.MOST_USEFUL_FIRST);
    return MinedLessons.of(
        reach,
        commits,
        lessons.stream().map(RankedLesson::lesson).toList(),
        new Reversals(
            dependencies.dropped(), dependencies.arrivals(), reverts.overturned(), undoneMoves),
        activity.figures(now).advise(reach.isShallow()));
  }

  HistoryReport report(Instant now) {
    return learned(now).report(reverts.rows());
  }
}
