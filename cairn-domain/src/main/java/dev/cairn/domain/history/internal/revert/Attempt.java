package dev.cairn.domain.history.internal.revert;

import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.history.internal.lesson.LessonDomains;
import dev.cairn.domain.history.internal.lesson.RankedLesson;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.repository.internal.SamplePaths;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.CommitIds;
import dev.cairn.domain.wording.internal.Wording;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A change that was tried and reverted.
 *
 * @param tried the commits that made it, as far as they are known
 * @param certain whether the whole of a known change reached the default branch and was taken back
 */
record Attempt(
    CommitRef reverted,
    List<String> tried,
    String subject,
    RevertReason reason,
    boolean certain,
    RelandingWatch watch) {

  // How long a revert says something about today's code, and about its build and tests.
  private static final int SOURCE_YEARS = 6;
  private static final int OTHER_YEARS = 2;

  private static final Pattern SETTINGS =
      Pattern.compile("[^/]+\\.(?:toml|ya?ml|json|xml|ini|cfg)");
  private static final Pattern ONE_WORD = Pattern.compile("[A-Z]?[a-z]*");
  private static final Pattern NAMES_A_FAULT =
      Pattern.compile("(?i)^(?:\\S+: )?(?:fix(?:e[sd])?\\b|修复)");

  /** A sample is no part of the product, and nor are the settings in the project's top folder. */
  static FileRole roleOf(String path) {
    FileRole role = FileRole.of(path);
    if (role != FileRole.DERIVED && SamplePaths.isSample(path)) {
      return role == FileRole.TEST ? role : FileRole.DOCUMENTATION;
    }
    return role == FileRole.SOURCE && SETTINGS.matcher(path).matches() ? FileRole.BUILD : role;
  }

  RankedLesson lesson(Instant latest) {
    List<Ref> evidence = new ArrayList<>();
    tried.forEach(commit -> evidence.add(Ref.commit(commit)));
    watch.paths().forEach(file -> evidence.add(Ref.file(file)));
    String start = tried.isEmpty() ? "Tried" : "Tried in " + CommitIds.abbreviate(tried.get(0));
    String end = watch.main().rollback().map(it -> ", back to " + it.kept() + ".").orElse(".");
    // What is ruled out is that one fix, and not that the fault be fixed.
    String what =
        NAMES_A_FAULT.matcher(subject).find()
            ? subject + " (the way that " + reverted.shortId() + " took back)"
            : subject;
    Entry entry =
        reverted
            .teaches(SignalType.REVERT, what, Source.Kind.GIT_REVERT, evidence)
            .domain(domain())
            .summary(start + ", reverted " + reverted.phrase() + end)
            .rejected(List.of(new Option(what, reason.cited())))
            .confidence(certain ? Confidence.HIGH : Confidence.MEDIUM)
            .build();
    return new RankedLesson(
        new Lesson(SignalType.REVERT, entry, isWorthSaving(latest)), role() == FileRole.SOURCE);
  }

  private FileRole role() {
    return roleOf(watch.main().path());
  }

  private String domain() {
    String file = watch.main().path();
    return switch (role()) {
      case TEST -> LessonDomains.TESTING;
      case DOCUMENTATION -> "documentation";
      case BUILD, DERIVED -> LessonDomains.of(List.of(file, subject)).orElse(LessonDomains.TOOLING);
      case SOURCE -> LessonDomains.ofCode(file, subject);
    };
  }

  private boolean isWorthSaving(Instant latest) {
    // A version that is still held back matters for as long as it is.
    boolean lasting = role() == FileRole.SOURCE || watch.main().rollback().isPresent();
    return certain
        && !reason.cited().isEmpty()
        && !reason.passing()
        && (!NAMES_A_FAULT.matcher(subject).find() || Wording.HARM.isIn(reason.cited()))
        && !ONE_WORD.matcher(subject).matches()
        && role() != FileRole.DOCUMENTATION
        && RankedLesson.isWithinYears(lasting ? SOURCE_YEARS : OTHER_YEARS, reverted, latest)
        && !watch.isInDoubt();
  }
}
