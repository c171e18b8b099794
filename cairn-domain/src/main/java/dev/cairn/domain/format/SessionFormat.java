package dev.cairn.domain.format;

import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.TrustLevel;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;

/** A session record as a tree. */
public final class SessionFormat {

  private SessionFormat() {}

  /**
   * Reads a session record, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws MalformedRecord if the tree is no session record
   */
  public static SessionRecord read(Map<String, ?> tree, String fallbackId) {
    Fields fields = new Fields(tree);
    Instant ended = fields.time("ended_at").orElseThrow(() -> fields.missing("ended_at"));
    Fields counts = fields.child("signals_routed", TrustLevel.L0.spelling());
    Map<TrustLevel, Integer> routed = new EnumMap<>(TrustLevel.class);
    for (TrustLevel level : TrustLevel.values()) {
      routed.put(level, (int) counts.number(level.spelling(), 0));
    }
    return new SessionRecord(
        fields.text("id", fallbackId),
        fields.time("started_at").orElse(ended),
        ended,
        fields.text("summary"),
        (int) fields.number("signals_captured", 0),
        routed,
        fields.texts("domains_touched"),
        fields.texts("decisions_made"),
        fields.texts("unresolved"),
        fields.unread());
  }

  public static Tree write(SessionRecord session) {
    Tree routed = new Tree();
    session.routed().forEach((level, count) -> routed.put(level.spelling(), count));
    return new Tree()
        .put("id", session.id())
        .put("started_at", session.startedAt())
        .put("ended_at", session.endedAt())
        .put("summary", session.summary())
        .put("signals_captured", session.signalsCaptured())
        .put("signals_routed", routed)
        .put("domains_touched", session.domains())
        .put("decisions_made", session.decisions())
        .put("unresolved", session.unresolved())
        .keep(session.extras());
  }
}
