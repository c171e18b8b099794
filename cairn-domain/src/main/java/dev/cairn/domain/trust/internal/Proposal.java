package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import java.util.Optional;

/**
 * A draft on its way through the router.
 *
 * @param signal what was reported; a lesson from Git has none, because history can tell it again
 * @param commanded whether it comes from the commands {@code decide} or {@code gotcha}
 * @param replaces the active entry that its author means to supersede
 */
public record Proposal(
    SignalType type,
    Entry draft,
    Optional<Signal> signal,
    boolean commanded,
    Optional<Entry> replaces) {

  public static Proposal of(
      Signal signal, String entryId, boolean commanded, Optional<Entry> replaces) {
    return new Proposal(
        signal.report().type(), signal.draft(entryId), Optional.of(signal), commanded, replaces);
  }

  public Proposal with(Entry newDraft) {
    return new Proposal(type, newDraft, signal, commanded, replaces);
  }

  public static Proposal learned(SignalType type, Entry entry) {
    return new Proposal(type, entry, Optional.empty(), false, Optional.empty());
  }

  /** What a decision leaves unsaid is what gets proposed again. */
  public Optional<Message> reminder() {
    boolean bare =
        commanded
            && type == SignalType.DECISION
            && draft.rejected().isEmpty()
            && replaces.isEmpty();
    return bare
        ? Optional.of(
            Message.of(
                "No rejected alternative was given. Say what lost with --rejected, or it will be proposed again."))
        : Optional.empty();
  }
}
