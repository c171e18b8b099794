package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import java.util.List;
import java.util.Optional;

/**
 * The router's verdict, and the records that carry it out.
 *
 * @param id the record that now holds what was proposed, or empty when it was dropped
 * @param entries to be saved in this order, so that a crash between two loses nothing
 */
public record Routing(
    TrustLevel level,
    Message reason,
    String id,
    List<Entry> entries,
    Optional<StagedEntry> staged,
    Optional<Signal> signal) {

  static Routing dropped(Message reason, String id) {
    return written(TrustLevel.L0, reason, id, List.of());
  }

  static Routing written(TrustLevel level, Message reason, String id, List<Entry> entries) {
    return new Routing(level, reason, id, entries, Optional.empty(), Optional.empty());
  }

  static Routing staged(Message reason, StagedEntry item) {
    return new Routing(
        TrustLevel.L2, reason, item.id(), List.of(), Optional.of(item), Optional.empty());
  }

  static Routing pooled(Message reason, Optional<Signal> signal) {
    String id = signal.map(Signal::id).orElse("");
    return new Routing(TrustLevel.L1, reason, id, List.of(), Optional.empty(), signal);
  }

  /** The entry or staged draft that now holds what was proposed, if one is saved. */
  public Optional<Entry> held() {
    return entries.stream().findFirst().or(() -> staged.map(StagedEntry::draft));
  }
}
