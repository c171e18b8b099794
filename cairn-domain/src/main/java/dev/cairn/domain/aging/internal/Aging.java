package dev.cairn.domain.aging.internal;

import dev.cairn.domain.text.Message;
import java.util.Map;

/**
 * Which entries deserve a second thought, by id. It is worked out on reading and never stored.
 *
 * @param stale why each stale entry is stale
 * @param revisit the condition that holds, with the figure that made it true
 */
public record Aging(Map<String, Message> stale, Map<String, Message> revisit) {

  public static final Aging NONE = new Aging(Map.of(), Map.of());
}
