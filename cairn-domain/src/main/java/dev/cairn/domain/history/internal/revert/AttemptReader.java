package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.history.internal.message.Wording;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
      Pattern.compile("(?i)\\b(?:parts? of|partial\\w*|some of|more of)\\b");
  private static final Pattern NAMES_NO_CHANGE =
      Pattern.compile("(?i)^(?:back )?to |^\\S*$|[0-9a-f]{7}");
  private static final Pattern COMMIT_TYPE =
      Pattern.compile("(?i)^(?:feat|fix|chore|refactor|perf|build|style)(?:\\((.+?)\\))?!?: ");

  private AttemptReader() {}

  static Optional<Attempt> read(Revert revert, Landing landing, Timeline timeline) {
    Commit commit = revert.commit();
    String tried = revert.tried();
    String subject = subject(tried);
    boolean vague = !revert.namesWhatWasTried() && NAMES_NO_CHANGE.matcher(subject).find();
    if (subject.isEmpty() || vague || CHORE.matcher(CommitMessage.plain(tried)).find()) {
      return Optional.empty();
    }
    List<FileChange> changes = weightiest(undone(revert, timeline));
    if (changes.isEmpty() || isUpgrade(subject, changes, timeline)) {
      return Optional.empty();
    }
    CommitMessage message = CommitMessage.of(commit);
    String reason = reason(message, revert);
    boolean conventional =
        revert.title().filter(it -> it.form() == RevertTitle.Form.CONVENTIONAL).isPresent();
    boolean certain =
        (revert.namesWhatWasTried() || (conventional && !reason.isEmpty()))
            && (revert.title().isPresent() || message.bullets().isEmpty())
            && !PARTIAL.matcher(message.title().replace(tried, "")).find()
            && revert.targets().stream().noneMatch(landing.merged()::contains);
    List<RelandingWatch> watches = RelandingWatch.strongestFirst(commit, tried, changes, timeline);
    return Optional.of(
        new Attempt(
            CommitRef.of(commit),
            revert.targets().stream().limit(FILES).map(Commit::id).toList(),
            subject,
            reason,
            watches.stream().limit(FILES).map(RelandingWatch::path).toList(),
            certain,
            watches.get(0)));
  }

  /** "fix(types): export them (#12)" gives "types: export them". */
  private static String subject(String tried) {
    Matcher type = COMMIT_TYPE.matcher(tried);
    String words = tried;
    if (type.find()) {
      words = (type.group(1) == null ? "" : type.group(1) + ": ") + tried.substring(type.end());
    }
    return Text.excerpt(CommitMessage.plain(words), SUBJECT);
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

  /** The first few changes of the role that matters most; none if all are derived. */
  private static List<FileChange> weightiest(List<FileChange> changes) {
    Map<FileRole, List<FileChange>> byRole = new EnumMap<>(FileRole.class);
    for (FileChange change : changes) {
      byRole.computeIfAbsent(FileRole.of(change.path()), role -> new ArrayList<>()).add(change);
    }
    byRole.remove(FileRole.DERIVED);
    return byRole.values().stream().findFirst().orElse(List.of()).stream()
        .limit(FILES_COMPARED)
        .toList();
  }

  private static boolean isUpgrade(String subject, List<FileChange> changes, Timeline timeline) {
    return changes.stream()
            .map(FileChange::path)
            .anyMatch(path -> timeline.isManifest(path) || FileRole.of(path) == FileRole.BUILD)
        && Wording.UPKEEP.isIn(subject);
  }

  private static String reason(CommitMessage message, Revert revert) {
    List<String> said =
        message.prose().stream().filter(it -> RevertTitle.of(it).isEmpty()).toList();
    boolean ownTitle =
        revert.namesWhatWasTried()
            && revert.title().filter(it -> it.form() != RevertTitle.Form.LOOSE).isEmpty();
    return Stream.of(
            said.stream().filter(Wording::explains),
            Stream.of(message.title()).filter(title -> ownTitle && Wording.explains(title)),
            said.stream())
        .flatMap(Function.identity())
        .filter(CommitMessage::isQuotable)
        .findFirst()
        .map(message::passageFrom)
        .orElse("");
  }
}
