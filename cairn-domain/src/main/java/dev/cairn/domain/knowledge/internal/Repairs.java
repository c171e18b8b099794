package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.text.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The changes that {@code doctor --fix} makes: those that lose nothing.
 *
 * @param entries to be saved in this order
 */
public record Repairs(List<Entry> entries, List<Message> done) {

  public static Repairs of(Inventory inventory, Instant now) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    List<Message> done = new ArrayList<>();
    List<Entry> withTodos = new Checkup(inventory).withTodos();
    withTodos.forEach(entry -> entries.put(entry.id(), inventory.entry(entry.id())));
    Checkup.report(done, withTodos, ids -> Message.of("Replaced the placeholders in {0}.", ids));
    for (Duplicates group : inventory.duplicates()) {
      entries.put(group.kept().id(), Lifecycle.superseding(group.kept(), group.others()));
      for (Entry other : group.others()) {
        entries.put(other.id(), Lifecycle.superseded(other, group.kept(), now));
      }
      Checkup.report(
          done, group.others(), ids -> Message.of("Joined {0} into {1}.", ids, group.kept().id()));
    }
    // What is kept is saved before its copies are superseded, so that a crash loses no reason.
    return new Repairs(
        entries.values().stream().sorted(Comparator.comparing(entry -> !entry.isActive())).toList(),
        done);
  }
}
