package dev.cairn.domain.browse.internal;

import dev.cairn.domain.browse.Card;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.Knowledge;
import java.util.HashSet;
import java.util.Set;

/** Says how each entry stands with agents. */
public final class Cards {
  private final Set<String> served = new HashSet<>();
  private final Set<String> stale;

  public Cards(Knowledge knowledge) {
    knowledge.entries().forEach(entry -> served.add(entry.id()));
    stale = knowledge.aging().stale().keySet();
  }

  public Card of(Entry entry) {
    if (entry.isActive() && !served.contains(entry.id())) {
      return new Card(entry, Card.State.BACKGROUND);
    }
    boolean doubted = entry.isActive() && stale.contains(entry.id());
    return new Card(entry, doubted ? Card.State.STALE : Card.State.of(entry.status()));
  }
}
