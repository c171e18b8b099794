package dev.cairn.domain.browse.internal;

import dev.cairn.domain.browse.Relative;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the entries that replaced one, that it replaced, that oppose it or that say the same. */
public final class Relatives {
  private static final double ALIKE = 0.6;
  private static final int MOST_ALIKE = 3;

  private final Cards cards;
  private final Map<String, Entry> byId = new HashMap<>();
  private final Map<String, List<Entry>> successors = new HashMap<>();

  /** {@code entries} are of every status. */
  public Relatives(List<Entry> entries, Cards cards) {
    this.cards = cards;
    for (Entry entry : entries) {
      byId.put(entry.id(), entry);
      for (String old : entry.relations().supersedes()) {
        successors.computeIfAbsent(old, id -> new ArrayList<>()).add(entry);
      }
    }
  }

  public List<Entry> successorsOf(Entry entry) {
    return entry.status() == Status.SUPERSEDED
        ? successors.getOrDefault(entry.id(), List.of())
        : List.of();
  }

  public List<Relative> lineage(Entry entry) {
    List<Entry> predecessors =
        entry.relations().supersedes().stream().map(byId::get).filter(Objects::nonNull).toList();
    return Lists.concat(
        tied(Relative.Tie.SUCCESSOR, successorsOf(entry)),
        tied(Relative.Tie.PREDECESSOR, Lists.filter(predecessors, old -> !old.isActive())));
  }

  /** What a person may want to choose between, or merge. */
  public List<Relative> rivals(Entry entry, List<Entry> active, Stemmer stemmer) {
    List<Entry> others = Lists.filter(active, other -> !other.id().equals(entry.id()));
    List<String> marked = entry.relations().conflicts();
    Set<Entry> opposed = new LinkedHashSet<>(Contradictions.of(entry, others));
    opposed.addAll(Lists.filter(others, other -> marked.contains(other.id())));
    Analyzer analyzer = new Analyzer(stemmer);
    Set<String> own = stems(entry, analyzer);
    Map<Entry, Double> likeness = new LinkedHashMap<>();
    for (Entry other : others) {
      boolean sameRule = Lists.any(entry.forbid(), other.forbid()::contains);
      double alike = sameRule ? 1 : dice(own, stems(other, analyzer));
      if (alike >= ALIKE && !opposed.contains(other)) {
        likeness.put(other, alike);
      }
    }
    List<Entry> similar =
        likeness.entrySet().stream()
            .sorted(Map.Entry.<Entry, Double>comparingByValue().reversed())
            .limit(MOST_ALIKE)
            .map(Map.Entry::getKey)
            .toList();
    return Lists.concat(
        tied(Relative.Tie.OPPOSED, List.copyOf(opposed)), tied(Relative.Tie.SIMILAR, similar));
  }

  private List<Relative> tied(Relative.Tie tie, List<Entry> entries) {
    return Lists.map(entries, entry -> new Relative(tie, cards.of(entry)));
  }

  private static Set<String> stems(Entry entry, Analyzer analyzer) {
    return Overlaps.wordsByStem(entry.subject(), analyzer).keySet();
  }

  private static double dice(Set<String> one, Set<String> other) {
    return 2.0 * Lists.filter(one, other::contains).size() / Math.max(1, one.size() + other.size());
  }
}
