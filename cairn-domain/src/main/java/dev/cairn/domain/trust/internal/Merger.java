package dev.cairn.domain.trust.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Lifecycle;
import dev.cairn.domain.memory.internal.Merge;
import dev.cairn.domain.text.Message;
import java.time.Instant;
import java.util.List;

/**
 * A person's finding that two entries say the same. One takes in the other's reason, rules, files
 * and keywords, and keeps its own subject and origin.
 *
 * @param absorbed the other, as it is to be saved unless it was only a draft
 */
public record Merger(Entry kept, Entry absorbed) {
  public static Merger of(Entry other, Entry into, boolean isDraft, Instant now) {
    if (other.id().equals(into.id()) || !other.isActive() || !into.isActive()) {
      throw CairnException.refused(Message.of("Only two different, active entries can be merged."));
    }
    Entry kept = Merge.into(into, Merge.restated(other, into)).toBuilder().updatedAt(now).build();
    return new Merger(
        isDraft ? kept : Lifecycle.superseding(kept, List.of(other)),
        Lifecycle.superseded(other, kept, now));
  }
}
