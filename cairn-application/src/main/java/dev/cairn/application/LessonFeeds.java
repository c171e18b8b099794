package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.lesson.GitFeed;
import dev.cairn.domain.knowledge.internal.lesson.LessonFeed;
import dev.cairn.domain.knowledge.internal.lesson.LessonSet;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;

/** A project's sources, of which its history is the first. */
record LessonFeeds(GitFeed git, List<LessonFeed> all) {
  List<LessonSet> cached() {
    List<LessonSet> sets = new ArrayList<>();
    all.forEach(feed -> feed.cached().ifPresent(sets::add));
    return sets;
  }

  void catchUp() {
    all.forEach(LessonFeed::catchUp);
  }

  /** For the use cases that can do without new lessons. It gives what could not be read. */
  List<Message> catchUpIfReadable() {
    List<Message> failures = new ArrayList<>();
    for (LessonFeed feed : all) {
      try {
        feed.catchUp();
      } catch (CairnException e) {
        if (e.code() != CairnException.Code.GIT) {
          throw e;
        }
        failures.add(e.explanation());
      }
    }
    return failures;
  }
}
