package dev.cairn.domain.knowledge.internal.lesson;

import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.history.Lesson;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * What a {@link LessonSource} gave at one of its revisions.
 *
 * @param current whether that is still the source's revision; if not, a lesson that is missing here
 *     may only be newer
 */
public record SourceLessons(String source, String readAt, List<Lesson> lessons, boolean current)
    implements LessonSet {

  /** A lesson has no date and an id from its words, so every clone writes the same bytes. */
  static SourceLessons of(String source, String readAt, List<Report> reports) {
    Map<String, Lesson> byId = new LinkedHashMap<>();
    for (Report given : reports) {
      Report report = new Intake(UnaryOperator.identity()).report(given);
      String id =
          Ids.undated(
              "mem",
              report.what(),
              source + Json.write(SignalFormat.write(heard(report)), Language.ENGLISH));
      Entry entry =
          heard(report).draft(id).toBuilder().extras(Map.of(Entry.LEARNED_FROM, source)).build();
      byId.put(id, new Lesson(report.type(), entry, !report.reason().isEmpty()));
    }
    return new SourceLessons(source, readAt, List.copyOf(byId.values()), true);
  }

  private static Signal heard(Report report) {
    return Signal.heard("source", report, Instant.EPOCH);
  }

  @Override
  public String revision() {
    return source + current + Ids.hash(Lists.map(lessons, it -> it.entry().id()).toString());
  }

  /** What was retired because the source lacked it comes back when the source has it again. */
  @Override
  public boolean taught(Entry stored) {
    return stored.learnedFrom().equals(source) && !Lifecycle.isRetired(stored);
  }

  @Override
  public Optional<Message> overturned(Entry stored) {
    return current && !Lists.any(lessons, lesson -> lesson.entry().id().equals(stored.id()))
        ? Optional.of(Message.of("Its source, {0}, no longer says so.", source))
        : Optional.empty();
  }
}
