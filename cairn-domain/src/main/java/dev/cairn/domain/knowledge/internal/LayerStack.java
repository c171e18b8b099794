package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.layer.internal.Exemption;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The entries that bind, once each layer is laid under those above it.
 *
 * @param binding the project's own come first
 */
record LayerStack(List<Entry> binding, List<Overruling> overrulings) {
  private static final String CACHED = "overruled";

  /**
   * Finding contradictions reads every entry's wording, so the outcome is cached.
   *
   * @param stored the project's entries of every status
   * @param revision equal only for equal entries and layers
   */
  static LayerStack of(
      List<Entry> own, List<Entry> stored, List<Layer> below, Cache cache, String revision) {
    List<String> cached = cache.read(CACHED).map(Codec.TEXT.list()::decode).orElse(List.of());
    boolean current = !cached.isEmpty() && cached.get(0).equals(revision);
    Map<String, String> winners = new HashMap<>();
    for (int at = 1; current && at < cached.size(); at += 2) {
      winners.put(cached.get(at), cached.get(at + 1));
    }
    List<Entry> binding = new ArrayList<>(own);
    List<Overruling> overrulings = new ArrayList<>();
    Map<String, Entry> above = new HashMap<>();
    for (Layer layer : below) {
      List<Entry> entries = layer.shared();
      if (!current) {
        findWinners(entries, binding, stored, winners);
      }
      if (!winners.isEmpty()) {
        Lists.concat(stored, binding).forEach(entry -> above.put(entry.id(), entry));
      }
      for (Entry entry : entries) {
        Entry higher = winners.isEmpty() ? null : above.get(winners.get(entry.id()));
        Overruling overruling = higher == null ? null : new Overruling(entry, higher);
        if (overruling != null) {
          overrulings.add(overruling);
        }
        if (overruling == null || !overruling.holds()) {
          binding.add(entry);
        }
      }
    }
    if (!current) {
      List<String> texts = new ArrayList<>(List.of(revision));
      winners.forEach((lower, higher) -> texts.addAll(List.of(lower, higher)));
      cache.write(CACHED, Codec.TEXT.list().encode(texts));
    }
    return new LayerStack(Collections.unmodifiableList(binding), overrulings);
  }

  private static void findWinners(
      List<Entry> entries, List<Entry> above, List<Entry> stored, Map<String, String> winners) {
    Map<String, Entry> bySubject = new HashMap<>();
    above.forEach(
        entry -> bySubject.merge(Text.fold(entry.subject()), entry, LayerStack::stronger));
    Contradictions contradictions = new Contradictions(above);
    for (Entry entry : entries) {
      Entry winner = bySubject.get(Text.fold(entry.subject()));
      for (Entry rival : contradictions.against(entry)) {
        winner = winner == null ? rival : stronger(winner, rival);
      }
      if (winner != null) {
        winners.put(entry.id(), winner.id());
      }
    }
    for (Entry entry : stored) {
      if (!Exemption.target(entry).isEmpty()) {
        winners.put(Exemption.target(entry), entry.id());
      }
    }
  }

  private static Entry stronger(Entry one, Entry other) {
    return other.isConfirmed() && !one.isConfirmed() ? other : one;
  }
}
