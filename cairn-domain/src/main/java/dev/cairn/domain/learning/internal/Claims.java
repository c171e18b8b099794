package dev.cairn.domain.learning.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;

/** What holds for a claim about any kind of passage. */
final class Claims {
  private static final int SHORTEST_QUOTE = 4;

  private Claims() {}

  /**
   * The claim's quote, on one line.
   *
   * @throws CairnException if the passage does not have it
   */
  static String quote(Submission.Claim claim, Reading.Item passage, Intake intake) {
    String quote = Text.oneLine(intake.required("quote", claim.quote()));
    String bare = withoutSpace(claim.quote());
    if (bare.length() < SHORTEST_QUOTE || !withoutSpace(passage.text()).contains(bare)) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no quote from {1}. Copy a sentence of the passage exactly.",
              Text.excerpt(quote, 60), passage.cite()));
    }
    return quote;
  }

  /** The quote stands in for a reason that was not given. */
  static Report.Builder report(Submission.Claim claim, String quote) {
    Report.Builder report =
        switch (claim.type()) {
          case REJECTION -> Report.of(SignalType.USER_REJECTION, claim.what());
          case DECISION -> Report.of(SignalType.DECISION, claim.what());
          case DEBT -> Report.of(SignalType.DEBT_ACCEPTANCE, claim.what());
          case GOTCHA -> Report.ofGotcha(claim.what());
        };
    return report
        .reason(claim.reason().isBlank() ? '"' + quote + '"' : claim.reason())
        .fix(claim.instead())
        .keywords(claim.keywords())
        .forbid(claim.forbid());
  }

  private static String withoutSpace(String text) {
    return text.replaceAll("(?U)\\s", "");
  }
}
