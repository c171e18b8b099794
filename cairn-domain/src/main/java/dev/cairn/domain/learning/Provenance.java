package dev.cairn.domain.learning;

import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.memory.Entry;
import java.util.Optional;

/**
 * The words that an entry was learned from.
 *
 * @param cite where they stood then: {@code PATH:LINE} or a commit
 */
public record Provenance(String cite, String quote) {

  /** Empty for an entry that was not learned from a passage. */
  public static Optional<Provenance> of(Entry entry) {
    return Citations.sourceOf(entry).map(source -> new Provenance(source.cite(), source.quote()));
  }
}
