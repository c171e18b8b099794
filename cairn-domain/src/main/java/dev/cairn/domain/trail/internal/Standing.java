package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is left of a session's work today.
 *
 * @param uncommitted those of its files that Git has uncommitted, or may have
 * @param checked whether Git told, so that this is no guess
 */
public record Standing(Trail trail, Verdict verdict, List<String> uncommitted, boolean checked) {
  /** Whether the work waits for somebody. */
  public enum Verdict {
    UNFINISHED,
    /** It broke off, but later sessions have moved on from it. */
    OVERTAKEN,
    FINISHED
  }

  /**
   * The sessions that NOW does not cover, the latest first. Another worktree has a NOW of its own,
   * so unfinished work there is never covered by this one.
   *
   * @param uncommitted by the name of each worktree for which Git told
   */
  public static List<Standing> of(
      List<Trail> trails,
      String worktree,
      Map<String, Set<String>> uncommitted,
      Instant nowWritten) {
    List<Trail> latestFirst = Lists.filter(trails, trail -> !trail.isBlank());
    latestFirst.sort((one, other) -> other.seenAt().compareTo(one.seenAt()));
    List<Standing> all = new ArrayList<>();
    for (Trail trail : latestFirst) {
      List<Standing> later = Lists.filter(all, other -> other.follows(trail));
      all.add(judge(trail, later, uncommitted.get(trail.worktree())));
    }
    return Lists.filter(
        all,
        it ->
            it.trail.workedAt().isAfter(nowWritten)
                || (it.isUnfinished() && !it.trail.worktree().equals(worktree)));
  }

  public boolean isUnfinished() {
    return verdict == Verdict.UNFINISHED;
  }

  private static Standing judge(Trail trail, List<Standing> later, @Nullable Set<String> inGit) {
    List<String> files = trail.tools().files();
    boolean likelyUncommitted = !trail.tools().isCommitted() && later.isEmpty();
    // A file that was committed, and changed again by a later session, is that one's.
    List<String> uncommitted =
        Lists.filter(
            files,
            file ->
                (inGit == null ? likelyUncommitted : inGit.contains(file))
                    && !Lists.any(later, other -> other.hasEdited(file)));
    boolean hasTodos = !trail.todos().open().isEmpty();
    boolean sharesFiles = Lists.any(later, it -> Lists.any(files, it::hasEdited));
    boolean carriedThrough =
        Lists.any(later, it -> !it.isUnfinished() && Lists.any(files, it::hasEdited));
    Verdict verdict;
    if (!uncommitted.isEmpty()) {
      verdict = Verdict.UNFINISHED;
    } else if (hasTodos || (trail.brokeOff() && sharesFiles)) {
      verdict = carriedThrough ? Verdict.OVERTAKEN : Verdict.UNFINISHED;
    } else if (trail.brokeOff()) {
      verdict = later.isEmpty() ? Verdict.UNFINISHED : Verdict.OVERTAKEN;
    } else {
      verdict = sharesFiles && !carriedThrough ? Verdict.OVERTAKEN : Verdict.FINISHED;
    }
    return new Standing(trail, verdict, uncommitted, inGit != null);
  }

  private boolean follows(Trail earlier) {
    return trail.worktree().equals(earlier.worktree())
        && !trail.startedAt().isBefore(earlier.seenAt());
  }

  private boolean hasEdited(String file) {
    return trail.tools().files().contains(file);
  }
}
