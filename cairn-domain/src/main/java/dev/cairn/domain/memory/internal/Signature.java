package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Notes in an entry who changed its standing, and when.
 *
 * @param identity is asked only if there is something to note
 * @param reason why entries are archived, or empty
 */
public record Signature(Supplier<String> identity, Instant at, String reason) {
  /**
   * {@code after} with an event for each way in which it differs in standing from {@code before}.
   *
   * @param written all that is saved with it, among which a successor gives its reason
   */
  public Entry on(Optional<Entry> before, Entry after, Collection<Entry> written) {
    Entry signed = after;
    if (after.isConfirmed() && !after.confirmedAt().equals(before.flatMap(Entry::confirmedAt))) {
      signed = event(EntryEvent.CONFIRMED, "").addedTo(signed);
    }
    if (reason.isEmpty() && after.status() == before.map(Entry::status).orElse(Status.ACTIVE)) {
      return signed;
    }
    EntryEvent change =
        switch (after.status()) {
          case ACTIVE -> event(EntryEvent.RESTORED, "");
          case ARCHIVED ->
              event(EntryEvent.ARCHIVED, reason.isEmpty() ? earlierReason(after) : reason);
          case SUPERSEDED ->
              event(
                  EntryEvent.SUPERSEDED,
                  Lifecycle.successorOf(after.id(), written).map(Entry::reason).orElse(""));
        };
    return change.addedTo(signed.toBuilder().updatedAt(at).build());
  }

  /** An archiving that waited for review came with its reason. */
  private static String earlierReason(Entry entry) {
    return EntryEvent.retiring(entry).map(EntryEvent::reason).orElse(entry.health().reason());
  }

  public EntryEvent event(String action, String why) {
    return new EntryEvent(action, Secrets.without(Text.oneLine(identity.get())), at, why);
  }
}
