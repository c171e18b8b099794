package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;
import java.util.List;

/** When to think about an entry again. Each condition is prose, or one that Cairn evaluates. */
public record Revisit(List<String> when, State state) {

  public static final Revisit NEVER = new Revisit(List.of(), State.NOT_MET);

  /** What a person noted about the conditions; Cairn's own evaluation is never stored. */
  public enum State implements Spelled {
    NOT_MET,
    POSSIBLY_MET,
    MET
  }

  public Revisit {
    requireNonNull(state, "state");
    when = List.copyOf(requireNonNull(when, "when"));
  }
}
