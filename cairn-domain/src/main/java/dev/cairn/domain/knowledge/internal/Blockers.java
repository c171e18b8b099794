package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.check.internal.Rule;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules that block in one state of the memory, whichever entry holds them. */
final class Blockers {
  private final Map<String, List<Entry>> holders = new HashMap<>();

  Blockers(List<Entry> binding) {
    for (Entry entry : binding) {
      rulesOf(entry)
          .forEach(rule -> holders.computeIfAbsent(rule, key -> new ArrayList<>()).add(entry));
    }
  }

  /** The rules with which an entry blocks something that is free here. */
  List<String> lacking(Entry entry) {
    return Lists.filter(
        rulesOf(entry),
        rule ->
            !Lists.any(
                holders.getOrDefault(rule, List.of()),
                holder -> !rule.startsWith("text:") || reachesAsFar(holder, entry)));
  }

  /** The files of an entry are where its text rules hold. With none, they hold everywhere. */
  static boolean reachesAsFar(Entry one, Entry other) {
    return one.files().isEmpty()
        || (!other.files().isEmpty() && one.files().containsAll(other.files()));
  }

  private static List<String> rulesOf(Entry entry) {
    return entry.isConfirmed() ? Lists.map(Rule.armedBy(entry), Rule::toString) : List.of();
  }
}
