package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Glossary;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Topics;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The weighted terms of a task, in a hash table whose slots number them. */
final class Query {
  private static final double TOPIC_WEIGHT = 0.7;
  private static final double TRANSLATION_WEIGHT = 0.6;
  private static final double FILE_NAME_WEIGHT = 0.4;

  /** A sparse table answers "no", the usual answer, at the first probe. */
  private static final int SLOTS_PER_TERM = 16;

  private static final int FEWEST_SLOTS = 4096;

  /** Any task may have these. They are kept without weight, since a name may need them. */
  private static final Set<String> IDLE_WORDS =
      PlainWords.set("use uses used using add adds adding fix want need like 使用 添加 一个 一下 需要 可以");

  private final int[] hashes;
  private final double[] weights;

  Query(Words task, List<Term> terms, List<String> files, Analyzer analyzer) {
    Map<String, Double> weighted = new HashMap<>();
    for (Term term : terms) {
      boolean idle = IDLE_WORDS.contains(task.join(term.from(), term.to()));
      keepHeavier(weighted, term.key(), idle ? 0 : weightOf(term));
    }
    for (String translation : Glossary.translate(task, analyzer)) {
      for (Term term : analyzer.terms(Words.of(translation))) {
        if (term.shape() != Term.Shape.CHARACTER) {
          keepHeavier(weighted, term.key(), TRANSLATION_WEIGHT * weightOf(term));
        }
      }
    }
    for (String topic : Topics.of(task)) {
      keepHeavier(weighted, TermBag.topicKey(topic), TOPIC_WEIGHT);
    }
    for (String file : files) {
      Words words = Words.of(Glob.folderName(file) + "/" + FileMatcher.baseName(file));
      for (Term term : analyzer.terms(words)) {
        keepHeavier(weighted, term.key(), FILE_NAME_WEIGHT * weightOf(term));
      }
    }
    hashes =
        new int[Integer.highestOneBit(Math.max(FEWEST_SLOTS, SLOTS_PER_TERM * weighted.size()))];
    weights = new double[hashes.length];
    for (Map.Entry<String, Double> term : weighted.entrySet()) {
      int hash = TermBag.hash(term.getKey());
      int slot = probe(hash);
      hashes[slot] = hash;
      weights[slot] = Math.max(weights[slot], term.getValue());
    }
  }

  int slots() {
    return hashes.length;
  }

  /** The slot of a term, or -1 when the task lacks it. */
  int slotOf(int hash) {
    int slot = probe(hash);
    return hashes[slot] == 0 ? -1 : slot;
  }

  double weight(int slot) {
    return weights[slot];
  }

  /** The slot that holds the hash, or else the free one where it belongs. */
  private int probe(int hash) {
    int mask = hashes.length - 1;
    int slot = hash & mask;
    while (hashes[slot] != 0 && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static void keepHeavier(Map<String, Double> weighted, String key, double weight) {
    weighted.put(key, Math.max(weight, weighted.getOrDefault(key, 0.0)));
  }

  private static double weightOf(Term term) {
    Term.Shape shape = term.shape();
    if (shape == Term.Shape.WORD || shape == Term.Shape.PHRASE) {
      return 1;
    }
    return shape == Term.Shape.CHARACTER ? 0.2 : 0.6;
  }
}
