package dev.cairn.domain.check;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Message;
import java.util.List;

/**
 * What an entry does to a change once it is confirmed.
 *
 * @param blocks each rule, with what breaks it; none if the entry blocks nothing
 * @param impliedRules rules that its words suggest, and that it does not have
 */
public record Enforcement(List<Message> blocks, List<String> impliedRules) {
  public static final Enforcement NONE = new Enforcement(List.of(), List.of());

  public Enforcement {
    blocks = List.copyOf(requireNonNull(blocks, "blocks"));
    impliedRules = List.copyOf(requireNonNull(impliedRules, "impliedRules"));
  }
}
