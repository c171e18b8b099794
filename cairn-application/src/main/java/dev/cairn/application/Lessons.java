package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.HistoryMiner;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.repository.internal.Checkout;
import java.util.Optional;

/** Keeps the mined history of a project in step with its default branch. */
final class Lessons {

  private static final String MARK = "history-mark";

  private final HistoryMiner historyMiner;
  private final Checkout checkout;
  private final CachedNotes notebook;

  Lessons(ProjectPorts project, Toolkit toolkit) {
    historyMiner = new HistoryMiner(project.history(), project.cache(), toolkit.clock());
    checkout = project.checkout();
    notebook = new CachedNotes(project.cache());
  }

  Optional<MinedLessons> cached() {
    return historyMiner.cached();
  }

  Optional<MinedLessons> asOf(String revision) {
    return historyMiner.asOf(revision);
  }

  MinedLessons mine(Progress progress) {
    String mark = checkout.historyMark();
    MinedLessons learned = historyMiner.catchUp(progress);
    notebook.write(MARK, mark);
    return learned;
  }

  /** Mines only if the branch has moved, which can be told without opening the repository. */
  void catchUp() {
    boolean current =
        historyMiner.cached().isPresent() && notebook.read(MARK).equals(checkout.historyMark());
    if (!current && checkout.head().isPresent()) {
      mine(Progress.NONE);
    }
  }

  /**
   * For the use cases that can do without new lessons: a broken repository is for a scan to report.
   */
  void catchUpIfReadable() {
    try {
      catchUp();
    } catch (CairnException e) {
      if (e.code() != CairnException.Code.GIT) {
        throw e;
      }
    }
  }
}
