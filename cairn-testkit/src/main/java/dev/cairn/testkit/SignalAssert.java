package dev.cairn.testkit;

import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.ports.result.SignalResult;
import org.assertj.core.api.AbstractAssert;

/** Where the Trust Router sent a report. */
public final class SignalAssert extends AbstractAssert<SignalAssert, SignalResult> {
  SignalAssert(SignalResult actual) {
    super(actual, SignalAssert.class);
  }

  public SignalAssert wasWritten() {
    return went(TrustLevel.L3);
  }

  public SignalAssert awaitsReview() {
    return went(TrustLevel.L2);
  }

  public SignalAssert isCandidate() {
    return went(TrustLevel.L1);
  }

  /** It was known already, was merged into what is known, or was not worth keeping. */
  public SignalAssert madeNoRecord() {
    return went(TrustLevel.L0);
  }

  private SignalAssert went(TrustLevel expected) {
    if (actual.level() != expected) {
      throw failure(
          "Expected the report to go to %s, but it went to %s: %s",
          expected.route(), actual.level().route(), actual.reason());
    }
    return this;
  }
}
