package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A record as it reads today, in the form of an active entry: redacted and of bounded size. Two
 * branches that import the same dated record get the same entry, so they merge without a conflict.
 */
record RecordDraft(Entry entry, RecordProvenance imprint) {

  private static final int MAX_NAME = 160;
  private static final int MAX_TEXT = 480;
  private static final int MAX_LOSERS = 30;

  /** Entries with one subject are served as one, so a title that is taken gets the file's name. */
  static RecordDraft of(DecisionRecord record, Standing standing, boolean titleTaken, Instant now) {
    String file = Secrets.without(record.file());
    String subject =
        clean(record.title(), MAX_NAME)
            + (titleTaken ? " (" + clean(Glob.fileName(file), MAX_NAME) + ")" : "");
    String choice = clean(record.outcome().what(), MAX_TEXT);
    String reason = clean(record.outcome().reason(), MAX_TEXT);
    boolean rejected = standing == Standing.REJECTED;
    List<Option> losers =
        rejected ? List.of(new Option(subject, reason)) : losers(record, subject, choice);
    String said = String.join("\n", subject, choice, reason, spelled(losers));
    RecordProvenance imprint =
        new RecordProvenance(
            file, standing, Long.toString(Ids.hash(said) >>> 24, Character.MAX_RADIX));
    Instant date = record.date().filter(now::isAfter).orElse(now.truncatedTo(ChronoUnit.DAYS));
    EntryBuilder entry =
        Entry.builder(
                Ids.stable("mem", date, subject, file),
                rejected ? EntryType.REJECTION : EntryType.DECISION,
                subject,
                date)
            .origin(Origin.ADR)
            .source(new Source(Source.Kind.MANUAL, List.of(imprint.ref()), "", date))
            .rejected(losers);
    if (rejected) {
      entry.summary(choice.isEmpty() ? subject : Text.excerpt("Was proposed: " + choice, MAX_TEXT));
    } else {
      String what = choice.isEmpty() ? subject : choice;
      entry.summary(what).chosen(new Option(what, reason));
    }
    return new RecordDraft(entry.build(), imprint);
  }

  /** The record's words over an earlier entry, which keeps all that a record cannot say. */
  Entry over(Entry earlier, RecordProvenance old, Instant now) {
    return imprint.replace(old, entry.toBuilder().source(earlier.source()).build()).toBuilder()
        .id(earlier.id())
        .status(earlier.status())
        .domain(earlier.domain())
        .scope(earlier.scope())
        .instruction(earlier.instruction())
        .revisit(earlier.revisit())
        .forbid(earlier.forbid())
        .keywords(earlier.keywords())
        .relations(earlier.relations())
        .extras(earlier.extras())
        .createdAt(earlier.createdAt())
        .updatedAt(now)
        .build();
  }

  /** An import that found no date gave the entry its own day. */
  Entry backdate(Entry earlier) {
    if (!entry.createdAt().isBefore(earlier.createdAt())) {
      return earlier;
    }
    return earlier.toBuilder().createdAt(entry.createdAt()).build();
  }

  boolean hasRedaction() {
    return (entry.subject() + entry.summary() + entry.reason() + spelled(entry.rejected()))
        .contains(Secrets.MARK);
  }

  private static List<Option> losers(DecisionRecord record, String subject, String choice) {
    Set<String> seen = new HashSet<>(List.of("", Text.fold(subject), Text.fold(choice)));
    return record.losers().stream()
        .map(lost -> new Option(clean(lost.what(), MAX_NAME), clean(lost.reason(), MAX_TEXT)))
        .filter(lost -> seen.add(Text.fold(lost.what())))
        .limit(MAX_LOSERS)
        .toList();
  }

  private static String spelled(List<Option> options) {
    return options.stream()
        .map(option -> option.what() + "\n" + option.reason())
        .collect(Collectors.joining("\n"));
  }

  /** Redacts before it cuts, since half a secret is no longer recognised. */
  private static String clean(String text, int limit) {
    return Text.excerpt(Secrets.without(text), limit).strip();
  }
}
