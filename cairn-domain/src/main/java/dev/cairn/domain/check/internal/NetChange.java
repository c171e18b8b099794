package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.internal.ChangedFile.Line;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What several files gained and lost together. A line that went from one to another is neither. */
final class NetChange {
  private final Map<Long, Integer> balance = new HashMap<>();

  NetChange(List<ChangedFile> files) {
    for (ChangedFile file : files) {
      for (Line line : file.added()) {
        balance.put(line.key(), balance.getOrDefault(line.key(), 0) + 1);
      }
      for (Line line : file.removed()) {
        balance.put(line.key(), balance.getOrDefault(line.key(), 0) - 1);
      }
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
