package dev.cairn.domain.store;

import dev.cairn.domain.trust.TrustLevel;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What one working session did and left open.
 *
 * @param routed how many signals went to each level
 * @param extras keys of the stored record that Cairn does not use
 */
public record SessionRecord(
    String id,
    Instant startedAt,
    Instant endedAt,
    String summary,
    int signalsCaptured,
    Map<TrustLevel, Integer> routed,
    List<String> domains,
    List<String> decisions,
    List<String> unresolved,
    Map<String, ?> extras) {

  public SessionRecord {
    Map<TrustLevel, Integer> everyLevel = new EnumMap<>(TrustLevel.class);
    for (TrustLevel level : TrustLevel.values()) {
      everyLevel.put(level, routed.getOrDefault(level, 0));
    }
    routed = Collections.unmodifiableMap(everyLevel);
    domains = List.copyOf(domains);
    decisions = List.copyOf(decisions);
    unresolved = List.copyOf(unresolved);
  }
}
