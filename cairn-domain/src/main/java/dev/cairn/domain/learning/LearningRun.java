package dev.cairn.domain.learning;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.Optional;

/**
 * What came of a model's reading, over all its answers.
 *
 * @param learned in which an index counts the entries of all the answers
 * @param passages how many were handed over
 * @param tokens what those took, without the instructions that went with each batch
 * @param failure why the run ended early; what was learned before is kept
 */
public record LearningRun(
    Learned learned, int batches, int passages, int tokens, Optional<Message> failure)
    implements JsonForm {

  @Override
  public Tree json() {
    return learned
        .json()
        .put("batches", batches)
        .put("passages", passages)
        .put("tokens", tokens)
        .putIfAny("failure", failure);
  }
}
