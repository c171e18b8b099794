package dev.cairn.domain.browse;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.Optional;

/**
 * Something that was chosen, tried or dropped, on the project's line of time.
 *
 * @param at when its commit was made, or else when it was recorded
 * @param until when it was superseded or archived
 * @param successor the subject of what took its place, or empty
 */
public record Milestone(Card card, Instant at, Optional<Instant> until, String successor)
    implements JsonForm {
  @Override
  public Tree json() {
    return card.json().put("at", at).putIfAny("until", until).putIfAny("successor", successor);
  }
}
