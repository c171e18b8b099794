package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.internal.CommitIds;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Retreats;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A commit whose title says that it undoes, replaces, drops or stops something. */
final class RemovingCommit {
  private static final Pattern PULL_REQUEST = Pattern.compile("#\\d++");
  private static final int DAYS_PER_POINT = 1000;
  private static final int FRESHEST = 2;

  private String id = "";
  private String parent = "";
  private String landed = "";
  private Instant time = Instant.EPOCH;
  private String title = "";
  private String text = "";
  private List<String> references = List.of();
  private Optional<ChangedNames> names = Optional.empty();
  private boolean back;
  private boolean inLivingCode;

  static Optional<RemovingCommit> of(Commit commit, Commit landing) {
    if (commit.isMerge() || !Retreats.isToldBy(commit.title())) {
      return Optional.empty();
    }
    CommitMessage message = CommitMessage.of(commit);
    RemovingCommit noted = new RemovingCommit();
    noted.id = commit.id();
    noted.parent = commit.firstParent();
    noted.landed = landing.id();
    noted.time = landing.time();
    noted.title = message.title();
    List<String> body =
        message.isMiscellany()
            ? message.prose()
            : message.sentences().subList(1, message.sentences().size());
    noted.text =
        Text.excerpt(
            message.title() + (body.isEmpty() ? "" : ". ") + String.join(" ", body),
            Passage.LONGEST_TEXT);
    noted.references =
        Stream.concat(
                Stream.of(CommitIds.abbreviate(commit.id())),
                PULL_REQUEST.matcher(landing.title()).results().map(MatchResult::group))
            .toList();
    return Optional.of(noted);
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

  List<String> removedNames() {
    return names.map(ChangedNames::removed).orElse(List.of());
  }

  void review(Timeline timeline, Set<String> changedPaths, TipNames tip) {
    boolean isNew = names.isEmpty();
    ChangedNames changed = names.orElseGet(() -> ChangedNames.of(title, parent, id, timeline));
    names = Optional.of(changed);
    if (isNew || !Collections.disjoint(changed.paths(), changedPaths)) {
      back = changed.areBack(tip);
      inLivingCode = changed.paths().stream().anyMatch(tip::has);
    }
  }

  Told told(Instant latest) {
    ChangedNames changed = names.orElseThrow();
    List<String> about =
        new ArrayList<>(List.of(LocalDate.ofInstant(time, ZoneOffset.UTC).toString()));
    if (!changed.removed().isEmpty()) {
      about.add("removed " + String.join(", ", changed.removed()));
    }
    if (!changed.added().isEmpty()) {
      about.add("added " + String.join(", ", changed.added()));
    }
    int worth =
        changed.paths().isEmpty()
            ? -FRESHEST
            : freshness(time, latest) + (changed.titled() > 0 ? 2 : 0) + (inLivingCode ? 1 : 0);
    Passage passage =
        new Passage(
            Passage.Source.COMMIT,
            Place.ofCommit(id),
            String.join("; ", about),
            text,
            changed.removed().subList(0, changed.titled()),
            List.of(),
            worth);
    return new Told(passage, references, !back && RevertTitle.of(title).isEmpty());
  }
}
