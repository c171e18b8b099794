package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.layout.Moves;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Follows the file that shows a reverted change best, to notice if the change lands again. */
final class RelandingWatch {
  /** A second attempt mostly follows soon, so only these versions and the newest are read. */
  private static final int EARLY_VERSIONS = 5;

  private record Version(String commit, String blob) {}

  private CommitRef revert = new CommitRef(Timeline.NOTHING, Instant.EPOCH);
  private String titleKey = "";
  private Fingerprint fingerprint = new Fingerprint(List.of(), false);
  private String path = "";
  private List<Version> versions = new ArrayList<>();
  private int reviewed;

  // The commit that brought the change back, or empty, by each kind of evidence; the surest first.
  private String restoredBy = "";
  private String retitledIn = "";
  private String seenIn = "";

  /** One for each file. */
  static List<RelandingWatch> strongestFirst(
      Commit revert, String tried, List<FileChange> changes, Timeline timeline) {
    List<RelandingWatch> watches = new ArrayList<>();
    for (FileChange change : changes) {
      RelandingWatch watch = new RelandingWatch();
      watch.revert = CommitRef.of(revert);
      watch.titleKey = RevertTitle.key(tried);
      watch.path = change.path();
      text(change.before(), timeline)
          .flatMap(with -> text(change.after(), timeline).map(it -> Fingerprint.of(with, it)))
          .ifPresent(lines -> watch.fingerprint = lines);
      watches.add(watch);
    }
    watches.sort(Comparator.comparingInt(it -> -it.fingerprint.strength()));
    return watches;
  }

  String path() {
    return path;
  }

  void restoredIn(Commit commit) {
    if (restoredBy.isEmpty()) {
      restoredBy = commit.id();
    }
  }

  void follow(Landing landing, Map<String, FileChange> changes) {
    FileChange change = changes.get(path);
    if (change == null || landing.commit().id().equals(revert.commit())) {
      return;
    }
    List<Commit> commits = landing.commits();
    boolean broughtRevert = commits.stream().anyMatch(it -> it.id().equals(revert.commit()));
    if (change.isDeletion() && !broughtRevert) {
      change = Moves.destinationOf(change, changes.values()).orElse(change);
      path = change.path();
    }
    if (!(change.isDeletion() && broughtRevert)) {
      versions.add(new Version(landing.commit().id(), change.after()));
    }
    for (Commit commit : commits) {
      if (retitledIn.isEmpty()
          && commit.time().compareTo(revert.time()) >= (broughtRevert ? 1 : 0)
          && RevertTitle.key(commit.title()).equals(titleKey)
          && RevertTitle.of(commit.title()).isEmpty()) {
        retitledIn = commit.id();
      }
    }
  }

  /** What it finds depends on the versions alone, not on how many scans gathered them. */
  void review(Timeline timeline) {
    if (reviewed == versions.size() || !restoredBy.isEmpty() || !retitledIn.isEmpty()) {
      return;
    }
    reviewed = versions.size();
    Predicate<Version> hasChange =
        version -> text(version.blob, timeline).filter(fingerprint::matches).isPresent();
    int candidates = hasChange.test(versions.get(reviewed - 1)) ? reviewed : EARLY_VERSIONS;
    seenIn =
        versions.stream()
            .limit(candidates)
            .filter(hasChange)
            .map(Version::commit)
            .findFirst()
            .orElse("");
  }

  /** How the change came back, if it did. */
  Optional<Message> comeback() {
    if (!restoredBy.isEmpty()) {
      return Optional.of(
          Message.of("The revert was itself reverted in {0}.", CommitIds.abbreviate(restoredBy)));
    }
    return Optional.of(retitledIn.isEmpty() ? seenIn : retitledIn)
        .filter(commit -> !commit.isEmpty())
        .map(commit -> Message.of("The change landed again in {0}.", CommitIds.abbreviate(commit)));
  }

  /** Whether the file has been deleted since, and with it the code that the revert was about. */
  boolean isLost() {
    return !versions.isEmpty() && versions.get(versions.size() - 1).blob.isEmpty();
  }

  private static Optional<String> text(String blob, Timeline timeline) {
    return blob.isEmpty() ? Optional.of("") : timeline.text(blob);
  }
}
