package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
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

  private final CommitRef revert;
  private final String titleKey;
  private final Fingerprint fingerprint;
  private final List<Version> versions = new ArrayList<>();
  private String path;
  private int reviewed;

  // Each is a commit, or empty.
  private String restoredBy = "";
  private String retitledIn = "";
  private String seenIn = "";

  private RelandingWatch(CommitRef revert, String titleKey, Fingerprint fingerprint, String path) {
    this.revert = revert;
    this.titleKey = titleKey;
    this.fingerprint = fingerprint;
    this.path = path;
  }

  /** One for each file. */
  static List<RelandingWatch> strongestFirst(
      Commit revert, String tried, List<FileChange> changes, Timeline timeline) {
    List<RelandingWatch> traces = new ArrayList<>();
    for (FileChange change : changes) {
      Fingerprint fingerprint =
          text(change.before(), timeline)
              .flatMap(with -> text(change.after(), timeline).map(it -> Fingerprint.of(with, it)))
              .orElse(new Fingerprint(List.of(), false));
      traces.add(
          new RelandingWatch(
              CommitRef.of(revert), RevertTitle.key(tried), fingerprint, change.path()));
    }
    traces.sort(Comparator.comparingInt(it -> -it.fingerprint.strength()));
    return traces;
  }

  static RelandingWatch read(BytesIn in) {
    RelandingWatch trace =
        new RelandingWatch(CommitRef.read(in), in.text(), Fingerprint.read(in), in.text());
    for (int left = in.count(); left > 0; left--) {
      trace.versions.add(new Version(in.text(), in.text()));
    }
    trace.reviewed = trace.versions.size();
    trace.restoredBy = in.text();
    trace.retitledIn = in.text();
    trace.seenIn = in.text();
    return trace;
  }

  void write(BytesOut out) {
    revert.write(out);
    fingerprint.write(out.text(titleKey));
    out.text(path).count(versions.size());
    versions.forEach(version -> out.text(version.commit).text(version.blob));
    out.text(restoredBy).text(retitledIn).text(seenIn);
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
