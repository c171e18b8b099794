package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.HistoryReport;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Which commits took which others back, and what was tried in them. */
public final class RevertLedger {
  /** {@code reverted} is empty when the message leaves it open. */
  private record Link(String commit, String reverted, boolean inferred) {}

  private List<Link> links = new ArrayList<>();
  private List<Attempt> attempts = new ArrayList<>();

  /** The commits that took a change out, as opposed to those that put one back. */
  private Set<String> withdrawals = new HashSet<>();

  /** What the title of a revert seems to say was tried, where its diff does not bear that out. */
  private Map<String, String> misleadingTitles = new HashMap<>();

  /** The reverts on the checked-out branch, which a squash merge would wipe from history. */
  public static RevertLedger ofUnmerged(Timeline timeline) {
    RevertLedger branch = new RevertLedger();
    for (Landing landing : timeline.unmerged()) {
      Commit step = landing.commit();
      timeline
          .changes(step.firstParent(), step.id())
          .ifPresent(changes -> branch.note(landing, changes, timeline));
    }
    branch.review(new TipSearch(), timeline);
    return branch;
  }

  public void note(Landing landing, List<FileChange> changes, Timeline timeline) {
    for (Commit commit : landing.commits()) {
      Revert.in(commit, landing, timeline).ifPresent(revert -> note(revert, landing, timeline));
    }
    if (!attempts.isEmpty()) {
      Map<String, FileChange> byPath = new HashMap<>();
      changes.forEach(change -> byPath.put(change.path(), change));
      Map<String, Commit> titled = new HashMap<>();
      landing.commits().stream()
          .filter(
              commit ->
                  !(Revert.mayRevert(commit.title()) && RevertTitle.of(commit.title()).isPresent()))
          .forEach(commit -> titled.put(RevertTitle.key(commit.title()), commit));
      attempts.forEach(attempt -> attempt.watch().follow(landing, titled, byPath));
    }
  }

  private void note(Revert revert, Landing landing, Timeline timeline) {
    Commit commit = revert.commit();
    List<String> targets = revert.targets().stream().map(Commit::id).toList();
    targets.forEach(target -> links.add(new Link(commit.id(), target, revert.inferred())));
    if (targets.isEmpty() && revert.title().orElseThrow().form() != RevertTitle.Form.LOOSE) {
      links.add(new Link(commit.id(), "", true));
    }
    boolean restores =
        targets.stream().anyMatch(withdrawals::contains)
            || revert.title().filter(RevertTitle::restores).isPresent();
    if (restores) {
      attempts.stream()
          .filter(attempt -> targets.contains(attempt.reverted().commit()))
          .forEach(attempt -> attempt.watch().restoredIn(commit));
    } else if (!commit.isMerge()) {
      withdrawals.add(commit.id());
      Optional<Attempt> attempt = AttemptReader.read(revert, landing, timeline);
      attempt.ifPresent(attempts::add);
      String titled = AttemptReader.subject(revert.tried());
      if (attempt.filter(it -> it.subject().equals(titled)).isEmpty()) {
        misleadingTitles.put(commit.id(), titled);
      }
    }
  }

  /** What to look for at the tip. */
  public List<TipSearch.Probe> probes() {
    return attempts.stream().flatMap(attempt -> attempt.watch().probe().stream()).toList();
  }

  /** Looks for reverted changes that have landed again; call it once the landings are noted. */
  public void review(TipSearch search, Timeline timeline) {
    attempts.forEach(attempt -> attempt.watch().review(search, timeline));
  }

  /** Notes the reverts that were read, and what each is no evidence against. */
  public void judge(Verdicts verdicts) {
    withdrawals.forEach(verdicts::noteRead);
    misleadingTitles.forEach(
        (commit, title) ->
            verdicts.acquit(
                commit,
                title,
                Message.of(
                    "The diff of {0} does not show that this is what was taken back.",
                    CommitIds.abbreviate(commit))));
  }

  public List<RankedLesson> lessons(Instant latest) {
    return attempts.stream()
        .filter(attempt -> attempt.watch().comeback().isEmpty())
        .map(attempt -> attempt.lesson(latest))
        .toList();
  }

  /** Why each revert that no longer holds does not, by its commit. */
  public Map<String, Message> overturned() {
    Map<String, Message> reasons = new TreeMap<>();
    for (Attempt attempt : attempts) {
      attempt.watch().comeback().ifPresent(why -> reasons.put(attempt.reverted().commit(), why));
    }
    return reasons;
  }

  /** Whether a commit is a revert that put a change back, or whose change has come back since. */
  public boolean isUndone(String commit) {
    return attempts.stream()
            .anyMatch(
                it -> it.reverted().commit().equals(commit) && it.watch().comeback().isPresent())
        || links.stream()
            .anyMatch(
                link ->
                    link.reverted.equals(commit)
                        || (link.commit.equals(commit) && !withdrawals.contains(commit)));
  }

  /** The newest first. A guess never changes the standing of a revert that named its commit. */
  public List<HistoryReport.RevertRow> rows() {
    Set<Link> certain = standing(links.stream().filter(link -> !link.inferred).toList());
    Set<Link> likely = standing(links);
    List<HistoryReport.RevertRow> rows = new ArrayList<>();
    for (Link link : links) {
      boolean stands = (link.inferred ? likely : certain).contains(link);
      rows.add(new HistoryReport.RevertRow(link.commit, link.reverted, stands, link.inferred));
    }
    Collections.reverse(rows);
    return rows;
  }

  /** The links that are in effect, and take back a change rather than another revert. */
  private static Set<Link> standing(List<Link> links) {
    Set<String> reverts = links.stream().map(Link::commit).collect(Collectors.toSet());
    Set<String> undone = new HashSet<>();
    Set<Link> standing = new HashSet<>();
    for (int i = links.size() - 1; i >= 0; i--) {
      Link link = links.get(i);
      if (!undone.contains(link.commit)) {
        undone.add(link.reverted);
        if (!reverts.contains(link.reverted)) {
          standing.add(link);
        }
      }
    }
    return standing;
  }
}
