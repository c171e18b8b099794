package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Optional;

/** What a project's history teaches, as one source among others. */
public record GitLessons(MinedLessons mined) implements LessonSet {
  @Override
  public String revision() {
    return mined.revision();
  }

  @Override
  public List<Lesson> lessons() {
    return mined.lessons();
  }

  /** A retired entry counts too: a clone that is behind must not bring its lesson back. */
  @Override
  public boolean taught(Entry stored) {
    return stored.learnedFrom().equals(Origin.GIT.spelling());
  }

  @Override
  public Optional<Message> overturned(Entry stored) {
    return mined.overturned(stored);
  }
}
