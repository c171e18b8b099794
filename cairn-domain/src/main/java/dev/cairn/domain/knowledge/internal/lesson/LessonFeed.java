package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.history.Progress;
import java.util.Optional;

/** Keeps what one source teaches in the cache. */
public interface LessonFeed {
  /** The last catch-up of any process, as the same object while it stays. It never waits. */
  Optional<? extends LessonSet> cached();

  /** Reads the source again. */
  LessonSet refresh(Progress progress);

  /** Reads the source again only if it has changed. */
  void catchUp();
}
