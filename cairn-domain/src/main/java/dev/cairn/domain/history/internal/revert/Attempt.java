package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.LessonDomains;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.history.internal.message.CommitMessage;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.CommitIds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A change that was tried and reverted.
 *
 * @param tried the commits that made it, as far as they are known
 * @param reason the revert's own words, or empty
 * @param files the few that matter most, those of the weightiest role first
 * @param certain whether the whole of a known change reached the default branch and was taken back
 */
record Attempt(
    CommitRef reverted,
    List<String> tried,
    String subject,
    String reason,
    List<String> files,
    boolean certain,
    RelandingWatch watch) {

  /** An unexplained revert older than this says little about today's code. */
  private static final int RECENT_YEARS = 5;

  RankedLesson lesson(Instant latest) {
    List<Ref> evidence = new ArrayList<>();
    tried.forEach(commit -> evidence.add(Ref.commit(commit)));
    files.forEach(file -> evidence.add(Ref.file(file)));
    String start = tried.isEmpty() ? "Tried" : "Tried in " + CommitIds.abbreviate(tried.get(0));
    Entry entry =
        reverted
            .teaches(SignalType.REVERT, subject, Source.Kind.GIT_REVERT, evidence)
            .domain(domain())
            .summary(start + ", reverted " + reverted.phrase() + ".")
            .rejected(
                List.of(new Option(subject, reason.isEmpty() ? "" : CommitMessage.cite(reason))))
            .confidence(certain ? Confidence.HIGH : Confidence.MEDIUM)
            .build();
    return new RankedLesson(
        new Lesson(SignalType.REVERT, entry, isWorthSaving(latest)), role() == FileRole.SOURCE);
  }

  private FileRole role() {
    return FileRole.of(files.get(0));
  }

  private String domain() {
    return switch (role()) {
      case TEST -> LessonDomains.TESTING;
      case DOCUMENTATION -> "documentation";
      case BUILD, DERIVED ->
          LessonDomains.of(List.of(files.get(0), subject)).orElse(LessonDomains.TOOLING);
      case SOURCE -> LessonDomains.ofCode(files.get(0), subject);
    };
  }

  private boolean isWorthSaving(Instant latest) {
    boolean recent = RankedLesson.isWithinYears(RECENT_YEARS, reverted, latest);
    boolean explained = !reason.isEmpty();
    boolean useful =
        switch (role()) {
          case SOURCE -> recent || explained;
          case BUILD -> recent && (explained || !files.get(0).startsWith("."));
          case TEST, DOCUMENTATION, DERIVED -> recent && explained;
        };
    return certain && useful && !watch.isLost();
  }
}
