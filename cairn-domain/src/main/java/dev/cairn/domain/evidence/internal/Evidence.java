package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import java.util.List;

/**
 * A project's passages.
 *
 * @param revision equal for two values, in any process, only if their passages are equal
 * @param passages the worthiest first
 */
public record Evidence(String revision, List<Passage> passages) {
  public static final Evidence NONE = new Evidence("", List.of());
}
