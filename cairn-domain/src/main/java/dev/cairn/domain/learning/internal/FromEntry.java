package dev.cairn.domain.learning.internal;

import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An entry, which can gain keywords and nothing else. */
record FromEntry(Entry entry) implements Teaching {
  private static final int LONGEST_TEXT = 600;

  @Override
  public String id() {
    return entry.id();
  }

  @Override
  public Reading.Item offered() {
    Set<String> texts = new LinkedHashSet<>();
    texts.add(entry.subject());
    texts.addAll(Lists.map(entry.alternatives(), lost -> "not " + lost.what()));
    texts.addAll(List.of(entry.reason(), entry.summary(), entry.instruction()));
    texts.remove("");
    String kind = entry.isGotcha() ? "gotcha" : entry.type().spelling();
    String text = Text.excerpt(kind + ": " + String.join(" | ", texts), LONGEST_TEXT);
    return new Reading.Item(id(), "entry", id(), Secrets.redact(text).text());
  }

  /** The router adds a report whose subject is an entry's id to that entry. */
  @Override
  public CitedReport accept(Submission.Claim claim, Intake intake, Checkout checkout) {
    intake.required("keywords", String.join("", claim.keywords()));
    return new CitedReport(
        Report.of(SignalType.HISTORICAL_REFERENCE, id()).keywords(claim.keywords()).build(),
        Map.of());
  }
}
