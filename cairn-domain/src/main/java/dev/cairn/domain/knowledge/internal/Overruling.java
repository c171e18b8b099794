package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.Optional;

/** An entry of a layer, and one above it that overrides it, contradicts it or has its subject. */
public record Overruling(Entry lower, Entry higher) {
  /** Only a person lifts what a person confirmed, and not by agreeing with it. */
  public boolean holds() {
    return !lower.isConfirmed()
        || isExplicit()
        || (higher.isConfirmed() && !(agree() && lowerForbidsMore()));
  }

  /** Whether the project goes another way than the layer. A copy of the layer's entry does not. */
  public boolean departs() {
    return holds() && (isExplicit() || !agree());
  }

  /** Why the project departs from the layer, or empty. */
  public String reason() {
    return isExplicit()
        ? EntryEvent.retiring(higher).map(EntryEvent::reason).orElse("")
        : higher.reason();
  }

  /** Nothing is said where the two agree: of a promoted copy, or of one that lifts nothing. */
  public Optional<Message> remark() {
    String subject = Text.excerpt(lower.subject(), 60);
    if (!holds()) {
      return agree()
          ? Optional.empty()
          : Optional.of(
              Message.of(
                  "{0} ({1}) is confirmed, and holds until a person confirms {2}.",
                  lower.id(), subject, higher.id()));
    }
    return Ids.withoutLayer(lower.id()).equals(Ids.withoutLayer(higher.id()))
        ? Optional.empty()
        : Optional.of(
            Message.of("{0} ({1}) is overridden by {2}.", lower.id(), subject, higher.id()));
  }

  /** The lower entry as it stands here, with the history of its override. */
  Entry outcome() {
    Entry entry =
        lower.toBuilder().status(isExplicit() ? Status.ARCHIVED : Status.SUPERSEDED).build();
    return EntryEvent.retiring(higher).map(event -> event.addedTo(entry)).orElse(entry);
  }

  private boolean agree() {
    return lower.effect() == higher.effect()
        && Text.fold(lower.subject()).equals(Text.fold(higher.subject()))
        && choiceOf(lower).equals(choiceOf(higher));
  }

  private boolean lowerForbidsMore() {
    return Merge.addsRules(higher, lower)
        || (!lower.forbid().isEmpty() && !Blockers.reachesAsFar(higher, lower));
  }

  private static String choiceOf(Entry entry) {
    return entry.chosen().isEmpty() ? "" : Text.fold(entry.chosen().get().what());
  }

  private boolean isExplicit() {
    return !higher.isActive();
  }
}
