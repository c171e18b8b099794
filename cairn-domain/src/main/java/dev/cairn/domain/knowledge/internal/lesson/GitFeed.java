package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the mined history of a project in step with its default branch. */
public final class GitFeed implements LessonFeed {
  private static final String MARK = "history-mark";
  private static final String WORDS = "everyday-words";

  private final HistoryMiner miner;
  private final Optional<Checkout> checkout;
  private final CachedNotes notes;
  private volatile @Nullable GitLessons last;

  /**
   * A feed of the miner's history.
   *
   * @param checkout tells cheaply that the history has not moved; empty if it is not this one's
   */
  public GitFeed(HistoryMiner miner, Optional<Checkout> checkout, Cache cache) {
    this.miner = miner;
    this.checkout = checkout;
    notes = new CachedNotes(cache);
  }

  @Override
  public Optional<GitLessons> cached() {
    return miner.cached().map(this::lessonsOf);
  }

  /** What was known at a revision; empty if that names no commit. */
  public Optional<GitLessons> asOf(String revision) {
    return miner.asOf(revision).map(GitLessons::new);
  }

  /** A scan also learns from the reverts of the checked-out branch. */
  @Override
  public GitLessons refresh(Progress progress) {
    return lessonsOf(miner.withBranch(mine(progress)));
  }

  private MinedLessons mine(Progress progress) {
    String mark = checkout.map(Checkout::historyMark).orElse("");
    MinedLessons mined = miner.catchUp(progress);
    checkout.ifPresent(this::noteEverydayWords);
    notes.write(MARK, mark);
    return mined;
  }

  @Override
  public void catchUp() {
    if (checkout.isEmpty() || hasMoved(checkout.get())) {
      mine(Progress.NONE);
    }
  }

  /** As of the last catch-up. */
  public Set<String> everydayWords() {
    return PlainWords.set(notes.read(WORDS));
  }

  private void noteEverydayWords(Checkout own) {
    Set<String> words =
        EverydayWords.of(own.files().paths(), own.recentSubjects(EverydayWords.COMMITS));
    notes.write(WORDS, String.join(" ", words));
  }

  private boolean hasMoved(Checkout own) {
    boolean current = miner.cached().isPresent() && notes.read(MARK).equals(own.historyMark());
    return !current && own.hasReadableHistory();
  }

  @SuppressWarnings("ReferenceEquality") // the miner gives the same object while nothing changes
  private GitLessons lessonsOf(MinedLessons mined) {
    GitLessons known = last;
    if (known == null || known.mined() != mined) {
      known = new GitLessons(mined);
      last = known;
    }
    return known;
  }
}
