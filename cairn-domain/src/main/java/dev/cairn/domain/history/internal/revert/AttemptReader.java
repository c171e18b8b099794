package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.secret.internal.SafeNames;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from a revert what was tried, unless that was a chore. */
final class AttemptReader {
  private static final int FILES = 5;
  private static final int FILES_COMPARED = 40;
  private static final int SUBJECT = 100;

  private static final Pattern CHORE =
      Pattern.compile(
          "(?i)to be reverted|\\bup(?:dat|grad)\\w+ (?:\\S+ ){1,4}(?:from \\S+ )?to v?\\d"
              + "|change ?log|release (?:notes|version|commit)|version (?:bump|number|change)s?"
              + "|\\(release\\)|maven-release-plugin|next (?:development )?(?:iteration|version|release)"
              + "|\\bbump\\w* .*(?:version|\\d|dep)|^(?:\\S+: )?(?:prepare (?:for )?)?(?:releas\\w+|version|tag)?"
              + " ?v?\\d+\\.\\d\\S*(?: release)?$|^(?:\\S+: )?(?:prepare (?:for )?)?release$");
  private static final Pattern PARTIAL =
      Pattern.compile("(?i)\\b(?:parts? of|partial\\w*|partly|some of|more of)\\b");
  private static final Pattern PARTLY_REVERTS =
      Pattern.compile("(?i)\\bpart(?:ial)?ly revert|\\breverts? (?:parts?|some|most) of");
  private static final Pattern NAMES_NO_CHANGE =
      Pattern.compile("(?i)^(?:back )?to |^\\S*$|[0-9a-f]{7}");
  private static final Pattern COMMIT_TYPE =
      Pattern.compile("(?i)^(?:feat|fix|chore|refactor|perf|build|style)(?:\\((.+?)\\))?!?: ");

  private AttemptReader() {}

  static Optional<Attempt> read(Revert revert, Landing landing, Timeline timeline) {
    String tried = revert.tried();
    String titled = subject(tried);
    List<FileChange> changes = undone(revert, timeline);
    List<FileDiff> builds =
        diffs(changes.stream().filter(it -> isBuild(it.path(), timeline)), timeline);
    Optional<Rollback> rollback = Rollback.in(builds, titled);
    if (rollback.isEmpty() && isChore(revert, titled)) {
      return Optional.empty();
    }
    List<FileDiff> diffs =
        rollback.isPresent() ? builds : diffs(weightiest(changes).stream(), timeline);
    Predicate<String> wasTried = linesTried(revert, diffs, timeline);
    List<FileWatch> watches =
        rollback
            .map(it -> List.of(FileWatch.of(it)))
            .orElseGet(() -> FileWatch.strongestFirst(diffs, wasTried, titled));
    boolean upgrade = diffs.stream().anyMatch(builds::contains) && Wording.UPKEEP.isIn(titled);
    if (watches.isEmpty() || (upgrade && rollback.isEmpty())) {
      return Optional.empty();
    }
    Optional<String> subject =
        rollback
            .map(Rollback::subject)
            .or(
                () ->
                    revert.namesWhatWasTried()
                        ? Optional.of(titled)
                        : Direction.triedIn(titled, diffs));
    Stream<String> comments = commentsWritten(revert, diffs, wasTried, rollback);
    return subject.map(
        it ->
            new Attempt(
                CommitRef.of(revert.commit()),
                revert.targets().stream().limit(FILES).map(Commit::id).toList(),
                it,
                RevertReason.of(revert, landing, comments),
                isCertain(revert, landing, rollback.isPresent()),
                RelandingWatch.of(revert, watches.stream().limit(FILES).toList())));
  }

  /**
   * Without the reverted commit, a comment that was put back looks like one that was written. Then
   * only one about a version that went back counts.
   */
  private static Stream<String> commentsWritten(
      Revert revert,
      List<FileDiff> diffs,
      Predicate<String> wasTried,
      Optional<Rollback> rollback) {
    boolean known = !revert.targets().isEmpty();
    Predicate<String> written = line -> !known || !wasTried.test(line);
    return diffs.stream()
        .flatMap(diff -> diff.addedComments(written).stream())
        .filter(comment -> rollback.map(it -> it.isNamedIn(comment)).orElse(known));
  }

  private static boolean isChore(Revert revert, String subject) {
    return subject.isEmpty()
        || (!revert.namesWhatWasTried() && NAMES_NO_CHANGE.matcher(subject).find())
        || CHORE.matcher(CommitMessage.plain(revert.tried())).find();
  }

  private static boolean isCertain(Revert revert, Landing landing, boolean shownByDiff) {
    CommitMessage message = revert.ownMessage();
    boolean conventional =
        revert.title().filter(it -> it.form() == RevertTitle.Form.CONVENTIONAL).isPresent();
    return (shownByDiff || conventional || revert.namesWhatWasTried())
        && (revert.title().isPresent() || message.bullets().isEmpty())
        && !PARTIAL.matcher(message.title().replace(revert.tried(), "")).find()
        && !PARTLY_REVERTS.matcher(revert.commit().message()).find()
        && revert.targets().stream().noneMatch(landing.merged()::contains);
  }

  /** The lines that the reverted commits added or removed; any line, if those are unknown. */
  private static Predicate<String> linesTried(
      Revert revert, List<FileDiff> diffs, Timeline timeline) {
    if (revert.targets().isEmpty()) {
      return line -> true;
    }
    Set<String> names = diffs.stream().map(it -> nameOf(it.path())).collect(Collectors.toSet());
    Stream<FileChange> original =
        revert.targets().stream()
            .flatMap(target -> changesOf(target, timeline).stream())
            .filter(change -> names.contains(nameOf(change.path())));
    Set<String> lines = new HashSet<>();
    for (FileDiff diff : diffs(original, timeline)) {
      lines.addAll(diff.added());
      lines.addAll(diff.removed());
    }
    return lines::contains;
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static List<FileDiff> diffs(Stream<FileChange> changes, Timeline timeline) {
    return changes
        .limit(FILES_COMPARED)
        .filter(change -> SafeNames.isSafe(change.path()))
        .flatMap(change -> FileDiff.of(change, timeline).stream())
        .toList();
  }

  private static boolean isBuild(String path, Timeline timeline) {
    return (timeline.isManifest(path) || FileRole.of(path) == FileRole.BUILD)
        && !SamplePaths.isSample(path);
  }

  /** "fix(types): export them (#12)" gives "types: export them". */
  static String subject(String tried) {
    Matcher type = COMMIT_TYPE.matcher(tried);
    String words = tried;
    if (type.find()) {
      words = (type.group(1) == null ? "" : type.group(1) + ": ") + tried.substring(type.end());
    }
    return Text.excerpt(CommitMessage.plain(words).replaceFirst("^[: ]+", ""), SUBJECT);
  }

  /** What the revert changed, without the other work that a squashed commit may hold. */
  private static List<FileChange> undone(Revert revert, Timeline timeline) {
    List<FileChange> changes = changesOf(revert.commit(), timeline);
    if (revert.title().isPresent()) {
      return changes;
    }
    Set<String> touched =
        revert.targets().stream()
            .flatMap(target -> changesOf(target, timeline).stream())
            .map(FileChange::path)
            .collect(Collectors.toSet());
    return changes.stream().filter(change -> touched.contains(change.path())).toList();
  }

  private static List<FileChange> changesOf(Commit commit, Timeline timeline) {
    return timeline.changes(commit.firstParent(), commit.id()).orElse(List.of());
  }

  /** The changes of the role that matters most; none if all are derived. */
  private static List<FileChange> weightiest(List<FileChange> changes) {
    Map<FileRole, List<FileChange>> byRole = new EnumMap<>(FileRole.class);
    for (FileChange change : changes) {
      byRole.computeIfAbsent(Attempt.roleOf(change.path()), role -> new ArrayList<>()).add(change);
    }
    byRole.remove(FileRole.DERIVED);
    return byRole.values().stream().findFirst().orElse(List.of());
  }
}
