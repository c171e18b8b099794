package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.history.internal.MinedLessons;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Health;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What becomes of a learned entry once its source has overturned it. */
public final class Retirement {

  private Retirement() {}

  /** The entry archived, with the reason. Its times stay, so every clone writes the same bytes. */
  public static Entry retired(Flag overturned) {
    return overturned.entry().toBuilder()
        .status(Status.ARCHIVED)
        .health(new Health(Health.State.STALE, overturned.why().toString()))
        .build();
  }

  /** A person vouched for the entry, so only a person retires it, by accepting this item. */
  public static StagedEntry proposed(Flag overturned) {
    Entry entry = overturned.entry();
    String reason = overturned.why().toString();
    String id =
        Ids.stable("staged", entry.createdAt(), "retire " + entry.subject(), entry.id() + reason);
    String asked = Message.of("Accepting archives this confirmed entry. {0}", reason).toString();
    return new StagedEntry(
        id,
        entry.id(),
        retired(overturned),
        StagedEntry.Review.PENDING,
        asked,
        Optional.empty(),
        entry.updatedAt(),
        Map.of());
  }

  public static boolean isProposedBy(StagedEntry item) {
    return !item.draft().isActive();
  }

  /** The entry as it is today, archived as an accepted item proposed. */
  public static Entry accepted(StagedEntry item, Inventory inventory) {
    Entry entry = inventory.find(item.draft().id()).orElse(item.draft());
    return entry.toBuilder().status(Status.ARCHIVED).health(item.draft().health()).build();
  }

  /**
   * Adds a mark to each overturned entry that is still served because no person has ruled on it.
   */
  public static Aging flag(Aging aging, Inventory inventory) {
    Map<String, Message> revisit = new HashMap<>(aging.revisit());
    for (Flag flag : inventory.overturned()) {
      String question = proposed(flag).id();
      if (flag.entry().isConfirmed()
          && (!inventory.hasStaged(question) || inventory.pending(question).isPresent())) {
        revisit.put(flag.entry().id(), flag.why());
      }
    }
    return new Aging(withUndone(aging.stale(), inventory), revisit, aging.moved(), aging.cites());
  }

  /** A model's words may say more than their commit did, so they go stale and are not retired. */
  private static Map<String, Message> withUndone(Map<String, Message> stale, Inventory inventory) {
    Map<String, Message> all = new HashMap<>(stale);
    MinedLessons history = inventory.history().orElse(null);
    for (Entry entry : inventory.active()) {
      if (history != null && !entry.isConfirmed() && Citations.sourceOf(entry).isPresent()) {
        history.overturned(entry).ifPresent(why -> all.put(entry.id(), why));
      }
    }
    return all;
  }
}
