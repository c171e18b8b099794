package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.history.internal.layout.Moves;
import dev.cairn.domain.secret.internal.SafeNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Follows one file of a reverted change, to notice if it has the change again. */
final class FileWatch {
  /** A second attempt mostly follows soon, so only these versions and the newest are read. */
  private static final int EARLY_VERSIONS = 5;

  private record Version(String commit, String blob) {}

  private String path = "";
  private Fingerprint fingerprint = Fingerprint.NONE;
  private Optional<Rollback> rollback = Optional.empty();

  /** Whether the change made the file, so that the revert deleted it. */
  private boolean created;

  private List<Version> versions = new ArrayList<>();
  private int reviewed;
  private boolean resembled;

  /** The commit in which the file had the change again, or empty. */
  private String seenIn = "";

  /** One for each file in which the revert takes back lines that were {@code tried}. */
  static List<FileWatch> strongestFirst(
      List<FileDiff> diffs, Predicate<String> tried, String title) {
    List<FileWatch> watches = new ArrayList<>();
    for (FileDiff diff : diffs) {
      FileWatch watch = new FileWatch();
      watch.path = diff.path();
      watch.fingerprint = Fingerprint.of(diff, tried, title);
      watch.created = diff.after().isEmpty();
      // A change that only moved lines has none of its own, and is known by its title alone.
      if (watch.fingerprint.strength() > 0
          || (diff.added().isEmpty() && diff.removed().isEmpty())) {
        watches.add(watch);
      }
    }
    watches.sort(Comparator.comparingInt(it -> -it.fingerprint.strength()));
    return watches;
  }

  static FileWatch of(Rollback rollback) {
    FileWatch watch = new FileWatch();
    watch.path = rollback.path();
    watch.rollback = Optional.of(rollback);
    return watch;
  }

  String path() {
    return path;
  }

  Fingerprint fingerprint() {
    return fingerprint;
  }

  Optional<Rollback> rollback() {
    return rollback;
  }

  /** Notes a landing's version of the file, and tells whether it has one. */
  boolean follow(String commit, Map<String, FileChange> changes, boolean broughtRevert) {
    FileChange change = changes.get(path);
    if (change == null || (change.isDeletion() && broughtRevert)) {
      return false;
    }
    if (change.isDeletion()) {
      change =
          Moves.destinationOf(change, changes.values())
              .filter(it -> SafeNames.isSafe(it.path()))
              .orElse(change);
      path = change.path();
    }
    return versions.add(new Version(commit, change.after()));
  }

  /** What it finds depends on the versions alone, not on how many scans gathered them. */
  void review(Timeline timeline) {
    if (reviewed == versions.size()) {
      return;
    }
    reviewed = versions.size();
    Optional<String> newest = FileDiff.text(versions.get(reviewed - 1).blob, timeline);
    resembled = newest.filter(fingerprint::resembles).isPresent();
    seenIn =
        versions.stream()
            .limit(newest.filter(this::hasChange).isPresent() ? reviewed : EARLY_VERSIONS)
            .filter(
                version ->
                    FileDiff.text(version.blob, timeline).filter(this::hasChange).isPresent())
            .map(Version::commit)
            .findFirst()
            .orElse("");
  }

  private boolean hasChange(String text) {
    return rollback.map(it -> !it.holdsIn(text)).orElseGet(() -> fingerprint.matches(text));
  }

  Optional<String> seenIn() {
    return Optional.of(seenIn).filter(commit -> !commit.isEmpty());
  }

  /** Whether the file has, or had, much of the change again. */
  boolean hintsAtComeback() {
    return resembled || !seenIn.isEmpty() || (created && !versions.isEmpty());
  }

  /** Whether it has been deleted since, and with it the code that the revert was about. */
  boolean isLost() {
    return !versions.isEmpty() && versions.get(versions.size() - 1).blob.isEmpty();
  }
}
