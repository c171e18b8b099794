package dev.cairn.domain.signal;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A report as it was captured. Signals wait in the store until three of them agree.
 *
 * @param extras keys of the stored record that Cairn does not use
 */
public record Signal(
    String id,
    Ear ear,
    Report report,
    Confidence confidence,
    Instant capturedAt,
    Map<String, ?> extras) {

  /** Where a signal was heard. */
  public enum Ear implements Spelled {
    GIT,
    CONVERSATION
  }

  /** A report from a conversation. One that points at a commit is surer than one that does not. */
  public static Signal heard(String id, Report report, Instant at) {
    Confidence confidence = report.commit().isEmpty() ? Confidence.MEDIUM : Confidence.HIGH;
    return new Signal(id, Ear.CONVERSATION, report, confidence, at, Map.of());
  }

  /** The entry that this signal would become. "Never use Lombok" becomes a rejection of Lombok. */
  public Entry draft(String entryId) {
    Option subject = new Option(report.what(), report.reason());
    boolean rejects = report.effect() == Effect.AVOID_SUGGESTION;
    List<Option> rejected = new ArrayList<>(rejects ? List.of(subject) : List.of());
    report.rejected().forEach(alternative -> rejected.add(new Option(alternative, "")));
    EntryBuilder entry =
        Entry.builder(entryId, report.entryType(), report.what(), capturedAt)
            .domain(report.domain())
            .scope(report.scope())
            .origin(ear == Ear.GIT ? Origin.GIT : Origin.REPORTED)
            .confidence(confidence)
            .source(new Source(Source.Kind.CONVERSATION, refs(), report.userSaid(), capturedAt))
            .rejected(rejected)
            .effect(report.effect())
            .instruction(report.fix())
            .revisit(new Revisit(report.revisitWhen(), Revisit.State.NOT_MET))
            .forbid(report.forbid())
            .keywords(report.keywords());
    Entry draft = (rejects ? entry : entry.chosen(subject)).build();
    return report.type() == SignalType.STAGE_SIGNAL ? draft : Prohibitions.understood(draft);
  }

  private List<Ref> refs() {
    List<Ref> refs = new ArrayList<>(List.of(new Ref(Ref.Type.SESSION, id)));
    if (!report.commit().isEmpty()) {
      refs.add(Ref.commit(report.commit()));
    }
    report.files().forEach(file -> refs.add(Ref.file(file)));
    return refs;
  }
}
