package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;

/** Another entry that bears on the one at hand. */
public record Relative(Tie tie, Card card) implements JsonForm {
  /** What the other is to the one at hand. */
  public enum Tie implements Spelled {
    OPPOSED,
    SIMILAR,
    SUCCESSOR,
    PREDECESSOR
  }

  @Override
  public Tree json() {
    return card.json().put("tie", tie);
  }
}
