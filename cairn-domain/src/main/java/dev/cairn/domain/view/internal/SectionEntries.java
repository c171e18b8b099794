package dev.cairn.domain.view.internal;

import dev.cairn.domain.memory.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The entries of one section, global ones and then the newest first, sorted only as far as read.
 */
final class SectionEntries {

  private final PriorityQueue<Entry> unread = new PriorityQueue<>(SectionEntries::compare);
  private final List<Entry> read = new ArrayList<>();
  private int globals;

  void add(Entry entry) {
    unread.add(entry);
    globals += entry.isGlobal() ? 1 : 0;
  }

  Entry get(int index) {
    while (read.size() <= index) {
      read.add(unread.remove());
    }
    return read.get(index);
  }

  int size() {
    return read.size() + unread.size();
  }

  boolean isEmpty() {
    return size() == 0;
  }

  int globals() {
    return globals;
  }

  private static int compare(Entry one, Entry other) {
    if (one.isGlobal() != other.isGlobal()) {
      return one.isGlobal() ? -1 : 1;
    }
    int byAge = other.createdAt().compareTo(one.createdAt());
    return byAge != 0 ? byAge : one.id().compareTo(other.id());
  }
}
