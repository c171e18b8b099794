package dev.cairn.domain.learning.internal;

import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.aging.internal.SourceQuote;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A passage of the repository. Its place goes into the entry, for all who have a clone to see. */
record FromPassage(Passage passage) implements Teaching {
  private static final int LONGEST_NOTE = 200;

  @Override
  public String id() {
    return passage.id();
  }

  @Override
  public Reading.Item offered() {
    return new Reading.Item(id(), passage.source().spelling(), passage.place().cite(), text());
  }

  @Override
  public CitedReport accept(Submission.Claim claim, Intake intake, Checkout checkout) {
    String quote = Claims.quote(claim, offered(), intake);
    Report report =
        Claims.report(claim, quote)
            .files(files(intake.paths(claim.files()), checkout))
            .commit(passage.place().commit())
            .build();
    Map<String, Object> extras = new LinkedHashMap<>();
    extras.put(CitedPassages.KEY, id());
    extras.putAll(Citations.startingWith(source(quote, checkout)));
    if (passage.source() == Passage.Source.DEPENDENCY) {
      extras.put(MinedLessons.DROPPED, packagesIn(claim));
    }
    return new CitedReport(report, extras);
  }

  /** Of several packages that went together, an entry may be about one. */
  private List<String> packagesIn(Submission.Claim claim) {
    String words = Text.fold(claim.what() + claim.forbid());
    List<String> named = Lists.filter(passage.names(), name -> words.contains(Text.fold(name)));
    return named.isEmpty() ? passage.names() : named;
  }

  /** The passage, and then what it does not say itself. */
  private String text() {
    String text = passage.words();
    String file = passage.place().file();
    return text
        + note("at", text.contains(passage.about()) ? List.of() : List.of(passage.about()))
        + note(
            "names",
            Lists.filter(passage.names(), name -> !(text + passage.about()).contains(name)))
        + note("files", Lists.filter(passage.files(), path -> !path.equals(file)));
  }

  private static String note(String label, List<String> items) {
    return items.isEmpty()
        ? ""
        : " [[" + label + ": " + Text.excerpt(String.join(", ", items), LONGEST_NOTE) + "]]";
  }

  /** A path that a model made up, or that has gone, would make the entry stale from the start. */
  private List<String> files(List<String> claimed, Checkout checkout) {
    List<String> real = Lists.filter(claimed, checkout::hasMatch);
    if (!real.isEmpty()) {
      return real;
    }
    return passage.source() == Passage.Source.COMMENT && passage.files().isEmpty()
        ? List.of(passage.place().file())
        : Lists.filter(passage.files(), checkout::hasMatch);
  }

  private SourceQuote source(String quote, Checkout checkout) {
    Place place = passage.place();
    if (!place.isInFile()) {
      return SourceQuote.inCommit(place.commit(), quote);
    }
    String content = checkout.files().read(place.file()).orElse("");
    String firstLine = Secrets.redact(place.lineText()).text();
    return SourceQuote.inFile(place.file(), place.line(), quote, firstLine, content);
  }
}
