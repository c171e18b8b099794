package dev.cairn.domain.history.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A revert or a dropped dependency as a passage: what was mined, and what its commit says. */
final class LessonPassage {
  private LessonPassage() {}

  static Told of(Lesson lesson, @Nullable RemovingCommit commit, Instant latest) {
    Entry entry = lesson.entry();
    String id = entry.commits().get(0);
    boolean revert = entry.source().kind() == Source.Kind.GIT_REVERT;
    boolean rulesOut = !entry.rejectedNames().isEmpty();
    String text = commit == null ? "" : commit.text();
    String what = text.contains(entry.subject()) ? "" : entry.subject() + ": ";
    int worth =
        (rulesOut ? revert ? 6 : 5 : 0)
            + (lesson.worthSaving() ? 2 : 0)
            + RemovingCommit.freshness(entry.createdAt(), latest);
    Passage passage =
        new Passage(
            revert ? Passage.Source.REVERT : Passage.Source.DEPENDENCY,
            Place.ofCommit(id),
            what
                + entry.summary().replaceFirst("\\.$", "")
                + (commit == null || !revert ? "" : commit.diffInWords()),
            text.isEmpty() ? entry.reason().isEmpty() ? entry.subject() : entry.reason() : text,
            revert ? commit == null ? List.of() : commit.titledNames() : entry.rejectedNames(),
            revert && commit != null ? commit.paths() : List.of(),
            worth);
    return new Told(
        passage, commit == null ? List.of(CommitIds.abbreviate(id)) : commit.references(), true);
  }
}
