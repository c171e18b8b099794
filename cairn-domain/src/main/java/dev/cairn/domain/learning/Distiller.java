package dev.cairn.domain.learning;

/** A model, as far as learning goes. */
@FunctionalInterface
public interface Distiller {
  /**
   * The model's answer.
   *
   * @throws dev.cairn.domain.CairnException if it gives none, which ends the run
   */
  Submission distil(Reading reading);
}
