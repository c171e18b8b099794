package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.check.MemoryChange;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a range does to the memory. A change cannot free itself of a rule in passing: what was
 * confirmed at its base holds for it, unless it retires that with a reason.
 */
public record RangeMemory(Inventory base, List<MemoryChange> changes) {
  /** {@code fork} is the memory where the range's ends parted. */
  public static RangeMemory of(Inventory fork, Inventory base, Inventory end) {
    return new RangeMemory(base, new MemoryDiff(fork, end).changes());
  }

  /** The entries to hold the range against. One that it weakens is there in both versions. */
  public List<Entry> rules(List<Entry> checkedOut) {
    Set<String> retired =
        new HashSet<>(
            Lists.map(Lists.filter(changes, MemoryChange::isExplained), MemoryChange::id));
    Set<Entry> rules = new LinkedHashSet<>(checkedOut);
    rules.addAll(Lists.filter(base.binding(), Entry::isConfirmed));
    return Lists.filter(rules, entry -> !retired.contains(entry.id()));
  }

  /** The layers that hold rules of the base, and that cannot be read here. */
  public List<Message> gaps(Inventory checkedOut) {
    List<String> named = Lists.map(Lists.filter(checkedOut.below(), Layer::isSkipped), Layer::name);
    return Lists.map(
        Lists.filter(base.below(), layer -> layer.isSkipped() && !named.contains(layer.name())),
        layer ->
            Message.of(
                "The base has another commit of the layer {0}, whose rules were not checked. Run `cairn layer update --pinned` on the base.",
                layer.name()));
  }
}
