package dev.cairn.domain.browse.internal;

import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.aging.internal.SourceQuote;
import dev.cairn.domain.browse.Card;
import dev.cairn.domain.browse.Milestone;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts a project's own entries in the order in which things happened. */
public final class Chronicle {
  private Chronicle() {}

  /** Oldest first. What has no date has no place, nor has a lesson that an entry retells. */
  public static List<Milestone> of(List<Card> cards, Relatives relatives, Checkout checkout) {
    List<Card> events = Lists.filter(cards, card -> card.isOwn() && isEvent(card.entry()));
    Set<String> commits = new HashSet<>();
    events.forEach(card -> commitOf(card.entry()).ifPresent(commits::add));
    Map<String, Instant> made = checkout.commitTimes(commits);
    List<Milestone> milestones = new ArrayList<>();
    for (Card card : events) {
      Entry entry = card.entry();
      Instant at = commitOf(entry).map(made::get).orElse(entry.createdAt());
      boolean isRetold =
          card.state() == Card.State.BACKGROUND && Lists.any(entry.commits(), commits::contains);
      if (!at.equals(Instant.EPOCH) && !isRetold) {
        milestones.add(
            new Milestone(
                card,
                at,
                entry.isActive()
                    ? Optional.empty()
                    : Optional.of(
                        EntryEvent.retiring(entry).map(EntryEvent::at).orElse(entry.updatedAt())),
                String.join(", ", Lists.map(relatives.successorsOf(entry), Entry::subject))));
      }
    }
    milestones.sort(Comparator.comparing(Milestone::at));
    return milestones;
  }

  /** A trap is none. Nor is the day on which a model read a file that had long said so. */
  private static boolean isEvent(Entry entry) {
    boolean readInFile = Citations.sourceOf(entry).filter(it -> !it.file().isEmpty()).isPresent();
    return !entry.isGotcha() && !(readInFile && entry.isActive());
  }

  /** What a model learned today from an old commit happened back then. */
  private static Optional<String> commitOf(Entry entry) {
    return Citations.sourceOf(entry).map(SourceQuote::commit).filter(commit -> !commit.isEmpty());
  }
}
