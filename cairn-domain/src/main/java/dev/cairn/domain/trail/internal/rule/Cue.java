package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;

/** A sign of a rule: a sentence has each of some {@link Phrases}, and none of some others. */
record Cue(List<Phrases> needed, List<Phrases> excluded) {
  static Cue of(String phrases) {
    return new Cue(List.of(Phrases.of(phrases)), List.of());
  }

  Cue and(String phrases) {
    return new Cue(Lists.concat(needed, List.of(Phrases.of(phrases))), excluded);
  }

  Cue butNot(String phrases) {
    return new Cue(needed, Lists.concat(excluded, List.of(Phrases.of(phrases))));
  }

  boolean isIn(Sentence sentence) {
    return !Lists.any(needed, phrases -> !phrases.areIn(sentence))
        && !Lists.any(excluded, phrases -> phrases.areIn(sentence));
  }
}
