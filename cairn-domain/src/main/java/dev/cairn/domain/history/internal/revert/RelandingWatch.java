package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Landing;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.history.internal.content.FileDiff;
import dev.cairn.domain.history.internal.content.TipSearch;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.message.RevertTitle;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.CommitIds;
import dev.cairn.domain.text.internal.PlainWords;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Notices if a reverted change lands again, under any title and in any file. */
final class RelandingWatch {
  /** A title of fewer words, such as "Fix the build", is used for many changes. */
  private static final int DISTINCT_TITLE = 4;

  private static final int TELLING_WORD = 4;
  private static final double SIMILAR = 0.6;

  private CommitRef revert = new CommitRef(Timeline.NOTHING, Instant.EPOCH);
  private String titleKey = "";

  /** The one that shows the change best comes first. */
  private List<FileWatch> files = new ArrayList<>();

  // The commit that brought the change back, or empty, by each kind of evidence.
  private String restoredBy = "";
  private String retitledIn = "";

  /** Another file that has the change now and had not when it was reverted, or empty. */
  private String seenAt = "";

  /** Whether a commit with a similar title has changed one of the files since. */
  private boolean revisited;

  static RelandingWatch of(Revert revert, List<FileWatch> files) {
    RelandingWatch watch = new RelandingWatch();
    watch.revert = CommitRef.of(revert.commit());
    watch.titleKey = files.get(0).rollback().isPresent() ? "" : RevertTitle.key(revert.tried());
    watch.files = files;
    return watch;
  }

  FileWatch main() {
    return files.get(0);
  }

  List<String> paths() {
    return files.stream().map(FileWatch::path).toList();
  }

  void restoredIn(Commit commit) {
    if (restoredBy.isEmpty()) {
      restoredBy = commit.id();
    }
  }

  /** {@code titled} has the landing's commits that revert nothing, by the keys of their titles. */
  void follow(Landing landing, Map<String, Commit> titled, Map<String, FileChange> changes) {
    String landed = landing.commit().id();
    if (landed.equals(revert.commit())) {
      return;
    }
    boolean broughtRevert =
        landing.merged().stream().anyMatch(it -> it.id().equals(revert.commit()));
    boolean touched = false;
    for (FileWatch file : files) {
      touched |= file.follow(landed, changes, broughtRevert);
    }
    Predicate<Commit> later = it -> it.time().compareTo(revert.time()) >= (broughtRevert ? 1 : 0);
    Commit namesake = titleKey.isEmpty() ? null : titled.get(titleKey);
    if (retitledIn.isEmpty()
        && namesake != null
        && later.test(namesake)
        && (touched || PlainWords.of(titleKey).size() >= DISTINCT_TITLE)) {
      retitledIn = namesake.id();
    }
    revisited =
        revisited
            || (touched
                && titled.entrySet().stream()
                    .anyMatch(it -> later.test(it.getValue()) && isSimilar(it.getKey())));
  }

  private boolean isSimilar(String title) {
    List<String> words =
        PlainWords.of(titleKey).stream()
            .filter(it -> it.length() >= TELLING_WORD)
            .distinct()
            .toList();
    long shared = words.stream().filter(title::contains).count();
    return shared > 1 && shared >= SIMILAR * words.size();
  }

  Optional<TipSearch.Probe> probe() {
    return main().fingerprint().probe(main().path());
  }

  /**
   * Looks for the change in its own files, and in others. A copy that was there all along is none.
   */
  void review(TipSearch search, Timeline timeline) {
    if (restoredBy.isEmpty() && retitledIn.isEmpty()) {
      files.forEach(file -> file.review(timeline));
    }
    Predicate<String> hadIt =
        file ->
            FileDiff.text(timeline.blob(revert.commit(), file), timeline)
                .filter(main().fingerprint()::resembles)
                .isPresent();
    seenAt =
        probe().stream()
            .flatMap(probe -> search.filesMatching(probe).stream())
            .filter(hadIt.negate())
            .findFirst()
            .orElse("");
  }

  /** How the change came back, if it did. */
  Optional<Message> comeback() {
    if (!restoredBy.isEmpty()) {
      return Optional.of(
          Message.of("The revert was itself reverted in {0}.", CommitIds.abbreviate(restoredBy)));
    }
    return Optional.of(retitledIn)
        .filter(commit -> !commit.isEmpty())
        .or(this::seenInItsFiles)
        .map(CommitIds::abbreviate)
        .map(
            commit ->
                main()
                    .rollback()
                    .map(
                        it ->
                            Message.of("{0} is no longer held back, since {1}.", it.name(), commit))
                    .orElse(Message.of("The change landed again in {0}.", commit)))
        .or(
            () ->
                Optional.of(Message.of("The change is back, in {0}.", seenAt))
                    .filter(it -> !seenAt.isEmpty()));
  }

  /** The main file decides, or else most of them do. */
  private Optional<String> seenInItsFiles() {
    List<String> commits = files.stream().flatMap(file -> file.seenIn().stream()).toList();
    return main()
        .seenIn()
        .or(() -> commits.stream().findFirst().filter(it -> 2 * commits.size() > files.size()));
  }

  /** Whether the change may be back in other words, or the code that it was about is gone. */
  boolean isInDoubt() {
    return revisited || main().isLost() || files.stream().anyMatch(FileWatch::hintsAtComeback);
  }
}
