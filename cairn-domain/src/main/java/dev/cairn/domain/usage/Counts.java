package dev.cairn.domain.usage;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Tree;

/**
 * How often entries were brought up. One reply counts each of its entries once, in one way.
 *
 * @param told given to an agent, at a start or because they bore on its work
 * @param warned held against a plan, an edit, a command or a change, which could go on
 * @param denied the reason why a hook refused something, or a check failed
 */
public record Counts(long told, long warned, long denied) implements JsonForm {
  public static final Counts NONE = new Counts(0, 0, 0);

  public Counts plus(Counts more) {
    return new Counts(told + more.told, warned + more.warned, denied + more.denied);
  }

  public long total() {
    return told + warned + denied;
  }

  @Override
  public Tree json() {
    return new Tree().put("told", told).put("warned", warned).put("denied", denied);
  }
}
