package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.internal.CommitIds;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Retreats;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A commit whose title says that it undoes, replaces, drops or stops something. */
final class RemovingCommit {
  private static final Pattern PULL_REQUEST = Pattern.compile("#\\d++");
  private static final Pattern REVERTED =
      Pattern.compile("(?i)reverts? commit\\s+([0-9a-f]{7,64})\\b");
  private static final int LONGEST_OPENING = 300;
  private static final int DAYS_PER_POINT = 1000;
  private static final int FRESHEST = 2;

  private String id = "";
  private String parent = "";
  private String landed = "";
  private Instant time = Instant.EPOCH;
  private String title = "";
  private String text = "";

  /** For a revert: the commit that it takes back, and how that explained itself. */
  private String reverted = "";

  private String triedWith = "";

  private List<String> references = List.of();
  private Optional<ChangedNames> names = Optional.empty();
  private boolean back;
  private boolean inLivingCode;

  static Optional<RemovingCommit> of(Commit commit, Commit landing) {
    if (commit.isMerge() || !Retreats.isHintedAtBy(commit.title())) {
      return Optional.empty();
    }
    CommitMessage message = CommitMessage.of(commit);
    RemovingCommit noted = new RemovingCommit();
    noted.id = commit.id();
    noted.parent = commit.firstParent();
    noted.landed = landing.id();
    noted.time = landing.time();
    noted.title = message.title();
    noted.text =
        Text.excerpt(
            (message.isMiscellany()
                    ? Lists.concat(List.of(message.title()), message.prose())
                    : message.sentences())
                .stream()
                    .map(
                        sentence ->
                            sentence.endsWith(".")
                                    || sentence.endsWith(":")
                                    || sentence.endsWith("。")
                                ? sentence
                                : sentence + ".")
                    .distinct()
                    .collect(Collectors.joining(" ")),
            Passage.LONGEST_TEXT);
    noted.references =
        Stream.concat(
                Stream.of(CommitIds.abbreviate(commit.id())),
                PULL_REQUEST.matcher(landing.title()).results().map(MatchResult::group))
            .toList();
    noted.reverted =
        REVERTED.matcher(commit.message()).results().map(it -> it.group(1)).findFirst().orElse("");
    return Optional.of(noted);
  }

  private static String openingOf(Commit commit) {
    CommitMessage message = CommitMessage.of(commit);
    return Text.excerpt(
        String.join(" ", Lists.concat(message.prose(), message.bullets())), LONGEST_OPENING);
  }

  /** From 2, for the last thousand days, down to -1. */
  static int freshness(Instant time, Instant latest) {
    return (int) Math.max(-1, FRESHEST - Duration.between(time, latest).toDays() / DAYS_PER_POINT);
  }

  /** Its own, and that of the merge that brought it. */
  List<String> ids() {
    return List.of(id, landed);
  }

  String text() {
    return text;
  }

  List<String> references() {
    return references;
  }

  /** The names that it removed and that its title has. */
  List<String> titledNames() {
    return names.map(it -> it.removed().subList(0, it.titled())).orElse(List.of());
  }

  void review(Timeline timeline, Set<String> changedPaths, TipFiles tip) {
    boolean isNew = names.isEmpty();
    ChangedNames changed = names.orElseGet(() -> ChangedNames.of(title, parent, id, timeline));
    names = Optional.of(changed);
    if (isNew && !reverted.isEmpty()) {
      triedWith = timeline.ancestor(id, reverted).map(RemovingCommit::openingOf).orElse("");
    }
    if (isNew || !Collections.disjoint(changed.paths(), changedPaths)) {
      back = changed.areBack(tip);
      inLivingCode = changed.paths().stream().anyMatch(tip::has);
    }
  }

  /** What its diff shows: the names that went and came, and a comment that went with them. */
  String diffInWords() {
    return names.map(ChangedNames::inWords).orElse("")
        + (triedWith.isEmpty() ? "" : "; tried as “" + triedWith + "”");
  }

  List<String> paths() {
    return names.map(ChangedNames::paths).orElse(List.of());
  }

  /** {@code undone} is whether it is a revert whose change has come back. */
  Told told(Instant latest, boolean undone) {
    ChangedNames changed = names.orElseThrow();
    boolean revert = RevertTitle.of(title).isPresent();
    int worth =
        (Retreats.isToldBy(title) ? 2 : 0)
            + freshness(time, latest)
            + (titledNames().isEmpty() ? 0 : 3)
            + (inLivingCode ? 1 : 0)
            - (changed.inProduct() || revert ? 0 : 2);
    Passage passage =
        new Passage(
            revert ? Passage.Source.REVERT : Passage.Source.COMMIT,
            Place.ofCommit(id),
            LocalDate.ofInstant(time, ZoneOffset.UTC) + diffInWords(),
            text,
            titledNames(),
            paths(),
            worth);
    return new Told(passage, references, !back && !undone);
  }
}
