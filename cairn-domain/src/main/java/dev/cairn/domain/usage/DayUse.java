package dev.cairn.domain.usage;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;
import java.time.LocalDate;

/** What was said on one day, in the time zone of this machine, and the tokens that it took. */
public record DayUse(LocalDate day, Counts counts, long tokens) implements JsonForm {
  public DayUse plus(DayUse more) {
    return new DayUse(day, counts.plus(more.counts), tokens + more.tokens);
  }

  @Override
  public Tree json() {
    return new Tree().put("day", day).keep(counts.json().toMap()).put("tokens", tokens);
  }
}
