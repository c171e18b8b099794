package dev.cairn.domain.adr.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.internal.PolicyRules;
import java.util.Optional;

/**
 * The Trust Router's reasons for review, as they apply to a record. Records are not held against
 * each other: one may reject for its purpose what another chooses for a different one.
 */
final class ReviewReasons {

  private final Contradictions contradictions;
  private final PolicyRules policy;

  ReviewReasons(Memory memory) {
    contradictions =
        new Contradictions(
            memory.entries().stream()
                .filter(entry -> entry.isActive() && RecordProvenance.on(entry).isEmpty())
                .toList());
    policy = new PolicyRules(memory.policy(), memory.hasDamagedConfig());
  }

  Optional<Message> to(Entry draft) {
    SignalType type = draft.rejectsSubject() ? SignalType.USER_REJECTION : SignalType.DECISION;
    return contradictions.against(draft).stream()
        .findFirst()
        .map(Contradictions::reason)
        .or(() -> policy.askingForReview(type, draft));
  }
}
