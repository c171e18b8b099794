package dev.cairn.domain.learning.internal;

import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.aging.internal.SourceQuote;
import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.passage.PrivatePassage;
import dev.cairn.domain.trail.internal.passage.PrivatePaths;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A private passage. Its entry may be committed, so that takes along the quote and the day, and no
 * path of this machine.
 */
record FromSession(PrivatePassage passage, PrivatePaths paths) implements Teaching {
  @Override
  public String id() {
    return passage.id();
  }

  @Override
  public Reading.Item offered() {
    String note = passage.note().isEmpty() ? "" : " [[" + passage.note() + "]]";
    return new Reading.Item(
        id(), passage.source().spelling(), passage.cite(), passage.text() + note);
  }

  @Override
  public CitedReport accept(Submission.Claim given, Intake intake, Checkout checkout) {
    String quote = paths.without(Claims.quote(given, offered(), intake));
    Submission.Claim claim =
        new Submission.Claim(
            given.passage(),
            quote,
            given.type(),
            paths.without(given.what()),
            paths.without(given.reason()),
            paths.without(given.instead()),
            Lists.map(given.keywords(), paths::without),
            given.files(),
            Lists.map(given.forbid(), paths::without));
    List<String> files =
        Lists.filter(
            intake.paths(claim.files()), file -> Glob.staysInside(file) && checkout.hasMatch(file));
    Report report = Claims.report(claim, quote).files(files).build();
    Map<String, Object> extras = new LinkedHashMap<>();
    extras.put(CitedPassages.KEY, id());
    extras.putAll(Citations.startingWith(SourceQuote.inSession(passage.cite(), quote)));
    return new CitedReport(report, extras);
  }
}
