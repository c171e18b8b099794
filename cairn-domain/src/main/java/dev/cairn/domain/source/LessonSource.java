package dev.cairn.domain.source;

import dev.cairn.domain.signal.Report;
import java.util.List;

/**
 * Something in a project that Cairn can learn from, beside its Git history. Embedders may implement
 * it, and prove their source with the testkit's {@code LessonSourceContract}. It must be safe for
 * threads.
 *
 * <p>A source only says what holds today. Cairn redacts and caches that, routes it as it does any
 * report, stores the source's name with it, and retires an entry that the source no longer gives.
 */
public interface LessonSource {
  /** A word of {@code a-z}, {@code 0-9} and {@code -}. It is stored, so it must not change. */
  String name();

  /** Changes whenever the reports may have. Every read asks for it, so it must be cheap. */
  default String revision(ProjectFiles files) {
    return files.revision();
  }

  /** All that the source teaches, best first. One without a reason is never written unasked. */
  List<Report> reports(ProjectFiles files);
}
