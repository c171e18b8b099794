package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.Lesson;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;

/** A lesson with what makes it useful, which is being recent, explained and about the product. */
record RankedLesson(Lesson lesson, boolean aboutProduct) {
  /** Having a reason, or being about the product, outweighs this much age. */
  private static final Duration ADVANTAGE = Duration.ofDays(3 * 365);

  static final Comparator<RankedLesson> MOST_USEFUL_FIRST =
      Comparator.comparing((RankedLesson it) -> !it.lesson.worthSaving())
          .thenComparing(RankedLesson::apparentTime, Comparator.reverseOrder())
          .thenComparing(it -> it.lesson.entry().id());

  private Instant apparentTime() {
    int advantages = (aboutProduct ? 1 : 0) + (lesson.entry().reason().isEmpty() ? 0 : 1);
    return lesson.entry().createdAt().plus(ADVANTAGE.multipliedBy(advantages));
  }

  static boolean isWithinYears(int years, CommitRef stamp, Instant latest) {
    return stamp.time().isAfter(latest.minus(Duration.ofDays(365L * years)));
  }
}
