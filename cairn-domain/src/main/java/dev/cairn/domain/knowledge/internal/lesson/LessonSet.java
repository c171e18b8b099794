package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Optional;

/** What one source teaches at one moment. */
public interface LessonSet {
  /** Changes when the lessons do, or what {@link #overturned} says. */
  String revision();

  /** Those worth saving first, and then the most useful first. */
  List<Lesson> lessons();

  /** Whether a stored entry is this source's, and stands in the way of the same lesson. */
  boolean taught(Entry stored);

  /** Why an active entry that this source taught no longer holds; empty if it does. */
  Optional<Message> overturned(Entry stored);
}
