package dev.cairn.domain.repository.internal;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.text.internal.Glob;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The project's folder as it is checked out, with or without Git. Paths are relative to that
 * folder. What Git cannot tell reads as nothing, never as a failure.
 */
public interface Checkout {

  /** How far back {@link #recentAuthors} looks. */
  Duration RECENT = Duration.ofDays(90);

  /** Empty without Git, and before the first commit. */
  Optional<Head> head();

  /** Whether there are commits, of a kind that can be mined. */
  default boolean hasReadableHistory() {
    return head().isPresent();
  }

  /** A cheap value that changes whenever the tip of the default branch may have. */
  String historyMark();

  ProjectFiles files();

  /** Who commits here, as {@code Name <address>}; empty if Git does not know. */
  default String identity() {
    return "";
  }

  /** Whether a file or folder is on disk. One that lies outside the project never is. */
  boolean exists(String path);

  /** A file's text as it is on disk; empty for a folder, a link, and a binary or huge file. */
  Optional<String> textOnDisk(String path);

  /** A file's text in the last commit before a time. */
  Optional<String> textAt(String path, Instant time);

  /** The first lines of the latest commits. */
  List<String> recentSubjects(int most);

  /** How many people, bots aside, committed in the {@link #RECENT} days up to {@code until}. */
  int recentAuthors(Instant until);

  /** How many tracked files match; without a commit, how many on disk do. */
  int countFiles(String glob);

  /** Whether a path exists, or a glob matches any file. */
  default boolean hasMatch(String pattern) {
    return Glob.hasWildcard(pattern) ? countFiles(pattern) > 0 : exists(pattern);
  }

  /** What the tracked manifests declare; without a commit, what those on disk do. */
  List<Dependency> dependencies();

  /**
   * What became of those paths, folders and globs that match nothing any more, on disk or in HEAD.
   * The others are not in the result.
   */
  Map<String, Departure> departures(Set<String> patterns);

  /** When each commit was made. Those that the repository lacks are not in the result. */
  Map<String, Instant> commitTimes(Set<String> commits);

  /**
   * When each file was first committed at its path. Those that never were are not in the result.
   */
  Map<String, Instant> firstCommitTimes(Set<String> paths);

  /**
   * The commits after {@code commit}, or after {@code time} if that commit is unknown.
   *
   * @param withUncommitted whether to add the files changed in the work tree, which is slow
   */
  WorkSince workSince(String commit, Instant time, boolean withUncommitted);

  /**
   * Starts to list the staged, changed and untracked files, which can take long. The answer is
   * empty if Git has none within {@code patience}.
   */
  default Supplier<Optional<Set<String>>> askUncommitted(Duration patience) {
    return Optional::empty;
  }
}
