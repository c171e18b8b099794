package dev.cairn.testkit;

import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import java.time.Instant;
import java.util.List;

/** Starts the entries that tests need most, as Cairn itself would write them. */
public final class Entries {
  /** When these entries were recorded. */
  public static final Instant WHEN = Instant.parse("2025-01-01T00:00:00Z");

  private Entries() {}

  public static EntryBuilder rejection(String subject, String reason) {
    return from(Report.of(SignalType.USER_REJECTION, subject).reason(reason).build());
  }

  public static EntryBuilder decision(String subject, String reason, String... rejected) {
    return from(
        Report.of(SignalType.DECISION, subject).reason(reason).rejected(List.of(rejected)).build());
  }

  public static EntryBuilder debt(String subject, String reason) {
    return from(Report.of(SignalType.DEBT_ACCEPTANCE, subject).reason(reason).build());
  }

  public static EntryBuilder gotcha(String symptom, String cause, String fix) {
    return from(Report.ofGotcha(symptom).reason(cause).fix(fix).build());
  }

  /** The entry that a report becomes. Its id depends only on the report's type and subject. */
  public static EntryBuilder from(Report report) {
    String key = report.type().spelling() + report.what();
    Signal signal = Signal.heard(Ids.stable("sig", WHEN, "", key), report, WHEN);
    return signal.draft(Ids.stable("mem", WHEN, report.what(), key)).toBuilder();
  }
}
