package dev.cairn.domain.stage.internal;

import dev.cairn.domain.memory.internal.Ids;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** Gathers, commit by commit, as much of a project's past as its stage depends on. */
public final class Activity {
  private static final Duration MONTH = Duration.ofDays(30);
  private static final Duration QUARTER = Duration.ofDays(90);
  private static final int RECENT_CHANGES = 100;

  /** The author is a hash, so that no address is kept; 0 is a bot. */
  private record Work(Instant time, long author) {}

  private record Change(int files, int added, boolean dependencies) {}

  private Deque<Work> recentWork = new ArrayDeque<>();
  private Deque<Change> recentChanges = new ArrayDeque<>();
  private int commits;
  private Instant first = Instant.MAX;
  private Instant latest = Instant.EPOCH;

  /** The last commit noted is taken as the latest, so one wrong clock does no lasting harm. */
  public void noteCommit(Instant time, String author) {
    commits++;
    first = time.isAfter(Instant.EPOCH) && time.isBefore(first) ? time : first;
    latest = time;
    recentWork.add(new Work(time, author.contains("[bot]") ? 0 : Ids.hash(author)));
    while (recentWork.element().time.isBefore(time.minus(QUARTER))) {
      recentWork.remove();
    }
  }

  /**
   * Notes one step of the default branch.
   *
   * @param added how many of its {@code files} are new
   * @param dependencies whether it added or removed a dependency
   */
  public void noteChange(int files, int added, boolean dependencies) {
    recentChanges.add(new Change(files, added, dependencies));
    if (recentChanges.size() > RECENT_CHANGES) {
      recentChanges.remove();
    }
  }

  public Instant latest() {
    return latest;
  }

  /** As of the latest commit, so that a clone that lay idle says nothing of its project. */
  public StageFigures figures() {
    long days = first.isBefore(latest) ? Duration.between(first, latest).toDays() : 0;
    double months = days / (double) MONTH.toDays();
    int files = recentChanges.stream().mapToInt(Change::files).sum();
    return new StageFigures(
        latest.truncatedTo(ChronoUnit.DAYS),
        months,
        (int) since(latest.minus(MONTH)).count(),
        commits / Math.max(1, months),
        share(recentChanges.stream().filter(Change::dependencies).count(), recentChanges.size()),
        share(recentChanges.stream().mapToInt(Change::added).sum(), files),
        (int)
            since(latest.minus(QUARTER))
                .mapToLong(Work::author)
                .filter(it -> it != 0)
                .distinct()
                .count());
  }

  private Stream<Work> since(Instant start) {
    return recentWork.stream().filter(work -> !work.time.isBefore(start));
  }

  private static double share(long part, int whole) {
    return whole == 0 ? 0 : part / (double) whole;
  }
}
