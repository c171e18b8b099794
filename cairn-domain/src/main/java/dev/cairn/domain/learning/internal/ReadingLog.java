package dev.cairn.domain.learning.internal;

import java.util.Set;

/** Which passages this person's models have read. Losing it would have them paid for again. */
public interface ReadingLog {
  Set<String> read();

  void add(Set<String> ids);
}
