package dev.cairn.domain.memory.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Active entries about the same thing, as two merged branches leave them. They are served as one.
 *
 * @param kept the entry that stays, with the others merged into it
 */
public record Duplicates(Entry kept, List<Entry> others) {

  public static List<Duplicates> among(List<Entry> active) {
    Map<String, Entry> firsts = new HashMap<>();
    Map<String, List<Entry>> groups = new LinkedHashMap<>();
    for (Entry entry : suspects(active)) {
      String key = Merge.twinKey(entry);
      Entry first = firsts.putIfAbsent(key, entry);
      if (first != null) {
        groups.computeIfAbsent(key, unused -> new ArrayList<>(List.of(first))).add(entry);
      }
    }
    return Lists.map(groups.values(), Duplicates::of);
  }

  /** The entries with each group of duplicates replaced by its one kept entry. */
  public static List<Entry> joined(List<Entry> active) {
    List<Duplicates> groups = among(active);
    if (groups.isEmpty()) {
      return active;
    }
    Map<String, Entry> byId = new LinkedHashMap<>();
    active.forEach(entry -> byId.put(entry.id(), entry));
    for (Duplicates group : groups) {
      byId.put(group.kept.id(), group.kept);
      group.others.forEach(other -> byId.remove(other.id()));
    }
    return List.copyOf(byId.values());
  }

  /**
   * The few entries whose subjects hash alike. Every read sifts the whole store, so it is cheap.
   */
  private static List<Entry> suspects(List<Entry> active) {
    int[] hashes = new int[active.size()];
    int bits = Integer.highestOneBit(64 * Math.min(active.size() + 1, 1 << 20));
    BitSet seen = new BitSet(bits);
    BitSet repeated = new BitSet(bits);
    for (int at = 0; at < hashes.length; at++) {
      hashes[at] = Text.foldedHash(active.get(at).subject()) & (bits - 1);
      (seen.get(hashes[at]) ? repeated : seen).set(hashes[at]);
    }
    List<Entry> suspects = new ArrayList<>();
    for (int at = 0; at < hashes.length; at++) {
      if (repeated.get(hashes[at])) {
        suspects.add(active.get(at));
      }
    }
    return suspects;
  }

  private static Duplicates of(List<Entry> twins) {
    twins.sort(
        Comparator.comparing((Entry entry) -> !entry.isConfirmed())
            .thenComparing(Entry::createdAt)
            .thenComparing(Entry::id));
    Entry keeper = twins.get(0);
    List<Entry> others = twins.subList(1, twins.size());
    Entry merged = keeper;
    for (Entry other : others) {
      // Nobody confirmed the other's rules and rejections, so they must not start to block.
      boolean unvouched = keeper.isConfirmed() && !other.isConfirmed();
      merged = Merge.into(merged, unvouched ? withoutRules(other) : other);
    }
    return new Duplicates(merged, others);
  }

  private static Entry withoutRules(Entry entry) {
    List<Option> ownSubject =
        Lists.filter(entry.rejected(), option -> option.what().equals(entry.subject()));
    return entry.toBuilder().forbid(List.of()).rejected(ownSubject).build();
  }
}
