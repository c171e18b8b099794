package dev.cairn.ports.usecase;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.history.Progress;
import dev.cairn.domain.history.internal.Historian;
import dev.cairn.domain.history.internal.Learned;
import dev.cairn.domain.repository.internal.Checkout;
import java.util.Optional;

/** Keeps the mined history of a project in step with its default branch. */
final class Lessons {

  private static final String MARK = "history-mark";

  private final Historian historian;
  private final Checkout checkout;
  private final Notebook notebook;

  Lessons(Project project, Toolkit toolkit) {
    historian = new Historian(project.history(), project.cache(), toolkit.clock());
    checkout = project.checkout();
    notebook = new Notebook(project.cache());
  }

  Optional<Learned> cached() {
    return historian.cached();
  }

  Optional<Learned> asOf(String revision) {
    return historian.asOf(revision);
  }

  Learned mine(Progress progress) {
    String mark = checkout.historyMark();
    Learned learned = historian.catchUp(progress);
    notebook.write(MARK, mark);
    return learned;
  }

  /** Mines only if the branch has moved, which can be told without opening the repository. */
  void catchUp() {
    boolean current =
        historian.cached().isPresent() && notebook.read(MARK).equals(checkout.historyMark());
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
