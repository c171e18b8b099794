package dev.cairn.domain.trust;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * A draft that waits for a person. It is kept after review, so that a deleted one stays deleted.
 *
 * @param draft the entry that accepting it writes, with the id that it will have
 * @param phase the phase that accepting it confirms, when it proposes a change of stage
 * @param extras keys of the stored record that Cairn does not use
 */
public record StagedEntry(
    String id,
    String originSignal,
    Entry draft,
    Review review,
    String routingReason,
    Optional<Phase> phase,
    Instant createdAt,
    Map<String, ?> extras) {

  private static final String PREFIX = "staged_";
  private static final String ENTRY_PREFIX = "mem_";

  /** What a person made of the draft. */
  public enum Review implements Spelled {
    PENDING,
    ACCEPTED,
    REJECTED,
    EXPIRED
  }

  public static StagedEntry pending(
      Entry draft, String originSignal, String routingReason, Optional<Phase> phase) {
    String id = PREFIX + withoutPrefix(draft.id(), ENTRY_PREFIX);
    return new StagedEntry(
        id, originSignal, draft, Review.PENDING, routingReason, phase, draft.createdAt(), Map.of());
  }

  /** The id of the entry that a staged item becomes. */
  public static String entryId(String stagedId) {
    return ENTRY_PREFIX + withoutPrefix(stagedId, PREFIX);
  }

  public boolean isPending() {
    return review == Review.PENDING;
  }

  public StagedEntry with(Review outcome) {
    return new StagedEntry(
        id, originSignal, draft, outcome, routingReason, phase, createdAt, extras);
  }

  public StagedEntry with(Entry newDraft) {
    return new StagedEntry(
        id, originSignal, newDraft, review, routingReason, phase, createdAt, extras);
  }

  private static String withoutPrefix(String id, String prefix) {
    return id.startsWith(prefix) ? id.substring(prefix.length()) : id;
  }
}
