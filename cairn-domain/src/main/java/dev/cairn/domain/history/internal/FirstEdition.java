package dev.cairn.domain.history.internal;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.Verdicts;
import dev.cairn.domain.history.internal.message.Reasons;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Optional;

/**
 * Holds the lessons that the first release stored to today's rules. That release also saved lessons
 * that have no reason, and took much for a reason that is none.
 */
public final class FirstEdition {
  private FirstEdition() {}

  /** Whether the first release drew this entry from a commit, and nobody has renamed it since. */
  public static boolean drew(Entry stored) {
    return stored.origin() == Origin.GIT
        && !stored.commits().isEmpty()
        && sourceOf(stored).taughtInFirstEdition(stored);
  }

  /** Why it gives way to what its commit teaches today. What a person stands behind stays. */
  static Optional<Message> against(Entry stored, List<Lesson> lessons, Verdicts verdicts) {
    boolean explainedByHand = !stored.reason().isEmpty() && !Reasons.isCited(stored.reason());
    if (explainedByHand || !drew(stored) || !verdicts.read().contains(stored.commits().get(0))) {
      return Optional.empty();
    }
    CommitRef source = sourceOf(stored);
    List<Lesson> today =
        Lists.filter(lessons, it -> it.entry().commits().get(0).equals(source.commit()));
    List<Lesson> saved = Lists.filter(today, Lesson::worthSaving);
    if (Lists.any(saved, it -> saysTheSame(it.entry(), stored))) {
      return Optional.empty();
    }
    String commit = source.shortId();
    if (!saved.isEmpty()) {
      return Optional.of(Message.of("A closer reading of {0} takes its place.", commit));
    }
    return Optional.of(
        Lists.any(today, it -> !it.entry().reason().isEmpty())
            ? Message.of("What {0} teaches is too old or doubtful to be told unasked.", commit)
            : Message.of("No reason was found in {0}, so this is not told unasked.", commit));
  }

  private static boolean saysTheSame(Entry one, Entry other) {
    return one.subject().equals(other.subject()) && one.reason().equals(other.reason());
  }

  private static CommitRef sourceOf(Entry stored) {
    return new CommitRef(stored.commits().get(0), stored.createdAt());
  }
}
