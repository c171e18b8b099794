package dev.cairn.domain.check.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What several files gained and lost together. A line that went from one to another is neither. */
final class NetChange {
  private final Map<Long, Integer> balance = new HashMap<>();

  NetChange(List<ChangedFile> files) {
    for (ChangedFile file : files) {
      file.added().forEach(line -> balance.merge(line.key(), 1, Integer::sum));
      file.removed().forEach(line -> balance.merge(line.key(), -1, Integer::sum));
    }
  }

  boolean adds(long key) {
    return balance.getOrDefault(key, 0) > 0;
  }

  boolean removes(long key) {
    return balance.getOrDefault(key, 0) < 0;
  }

  /** How many different lines were gained or lost. */
  int size() {
    return balance.size() - Collections.frequency(balance.values(), 0);
  }
}
