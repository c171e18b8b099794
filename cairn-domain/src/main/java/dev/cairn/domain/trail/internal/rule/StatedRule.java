package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.Observation;
import dev.cairn.domain.trail.internal.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A user's words that sounded like a standing rule. Nobody has judged them, so they are only
 * quoted.
 *
 * @param names the things that they are about; with none, no task is known to bear on them
 * @param passage the id of the private passage that they come from
 */
public record StatedRule(
    String quote, List<String> names, String passage, Instant saidAt, Instant keptAt) {
  public static List<StatedRule> among(List<Observation> observations, Instant now) {
    List<StatedRule> rules = new ArrayList<>();
    for (Observation observation : observations) {
      if (observation instanceof Observation.Typed typed) {
        String quote = RuleCues.ruleIn(typed.text());
        if (!quote.isEmpty()) {
          rules.add(new StatedRule(quote, RuleCues.namesIn(quote), typed.id(), typed.at(), now));
        }
      }
    }
    return rules;
  }

  static StatedRule read(Stored stored) {
    return new StatedRule(
        stored.text("quote"),
        Lists.filter(stored.texts("names"), name -> !name.isEmpty()),
        stored.text("passage"),
        stored.time("said"),
        stored.time("kept"));
  }

  Tree json() {
    return new Tree()
        .put("quote", quote)
        .put("names", names)
        .put("passage", passage)
        .put("said", saidAt.toEpochMilli())
        .put("kept", keptAt.toEpochMilli());
  }
}
