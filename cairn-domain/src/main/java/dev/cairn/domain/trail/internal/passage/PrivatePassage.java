package dev.cairn.domain.trail.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;

/**
 * Something from a session that a model may learn from.
 *
 * @param note what it takes to understand the text, such as what went before; may be empty
 * @param at when it was said, or last seen
 */
public record PrivatePassage(
    String id,
    Passage.Source source,
    String text,
    String note,
    Promise promise,
    Instant at,
    Instant keptAt) {
  /** How likely a passage is to hold beyond its task, the least likely first. */
  public enum Promise implements Spelled {
    REQUEST,
    OBJECTION,
    LESSON,
    RULE
  }

  private static final Set<String> OBJECTIONS =
      PlainWords.set(
          "always avoid don dont instead must never no not prefer rather remember should shouldn"
              + " stop wrong");

  private static final List<String> OBJECTIONS_IN_CHINESE = List.of("不", "别", "错", "应该", "必须");

  static PrivatePassage of(Observation.Typed typed, boolean statesRule, Instant now) {
    String label = typed.refusal() ? "said in refusing: " : "after: ";
    String note = typed.after().isEmpty() ? "" : label + typed.after();
    Promise promise =
        statesRule ? Promise.RULE : typed.refusal() ? Promise.LESSON : promiseOf(typed.text());
    return new PrivatePassage(
        typed.id(),
        Passage.Source.PROMPT,
        Text.oneLine(typed.text()),
        note,
        promise,
        typed.at(),
        now);
  }

  static PrivatePassage read(Stored stored) {
    return new PrivatePassage(
        stored.text("id"),
        stored.choice("source", Passage.Source.values()),
        stored.text("text"),
        stored.text("note"),
        stored.choice("promise", Promise.values()),
        stored.time("at"),
        stored.time("kept"));
  }

  /** It names no file or session, so that an entry may carry it into the repository. */
  public String cite() {
    return (source == Passage.Source.HOST_MEMORY ? "agent memory " : "session ") + day();
  }

  public LocalDate day() {
    return LocalDate.ofInstant(at, ZoneOffset.UTC);
  }

  Tree json() {
    return new Tree()
        .put("id", id)
        .put("source", source)
        .put("text", text)
        .putIfAny("note", note)
        .put("promise", promise)
        .put("at", at.toEpochMilli())
        .put("kept", keptAt.toEpochMilli());
  }

  private static Promise promiseOf(String text) {
    return Lists.any(PlainWords.of(text), OBJECTIONS::contains)
            || Lists.any(OBJECTIONS_IN_CHINESE, text::contains)
        ? Promise.OBJECTION
        : Promise.REQUEST;
  }
}
