package dev.cairn.domain.history.internal.lesson;

import dev.cairn.domain.history.Lesson;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;

/** A lesson with what makes it useful, which is being recent, explained and about the product. */
public record RankedLesson(Lesson lesson, boolean aboutProduct) {
  /** Having a reason, or being about the product, outweighs this much age. */
  private static final Duration ADVANTAGE = Duration.ofDays(3 * 365);

  public static final Comparator<RankedLesson> MOST_USEFUL_FIRST =
      Comparator.comparing((RankedLesson it) -> !it.lesson.worthSaving())
          .thenComparing(RankedLesson::apparentTime, Comparator.reverseOrder())
          .thenComparing(it -> it.lesson.entry().id());

  private Instant apparentTime() {
    int advantages = (aboutProduct ? 1 : 0) + (lesson.entry().reason().isEmpty() ? 0 : 1);
    return lesson.entry().createdAt().plus(ADVANTAGE.multipliedBy(advantages));
  }

  public static boolean isWithinYears(int years, CommitRef landed, Instant latest) {
    return landed.time().isAfter(latest.minus(Duration.ofDays(365L * years)));
  }
}
