package dev.cairn.domain.learning.internal;

import dev.cairn.domain.intake.internal.Intake;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.repository.internal.Checkout;

/** Something that a model can be given to read, and that its claims are held against. */
public interface Teaching {
  String id();

  Reading.Item offered();

  /**
   * The claim as the Trust Router takes it.
   *
   * @throws dev.cairn.domain.CairnException if this does not bear it out
   */
  CitedReport accept(Submission.Claim claim, Intake intake, Checkout checkout);
}
