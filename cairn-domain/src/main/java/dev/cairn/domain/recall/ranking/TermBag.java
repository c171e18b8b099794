package dev.cairn.domain.recall.ranking;

import dev.cairn.domain.memory.Domains;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Ids;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.recall.words.Analyzer;
import dev.cairn.domain.recall.words.Term;
import dev.cairn.domain.recall.words.Topics;
import dev.cairn.domain.recall.words.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The distinct terms of one entry, as the index keeps them: a hash and a byte of marks each. */
final class TermBag {
  /** The bits of a mark that count how often the term occurs. */
  static final int COUNT = 0x1F;

  /** The bit that is set when the term is in one of the entry's names. */
  static final int IN_NAME = 0x20;

  private final Map<String, Integer> marks = new LinkedHashMap<>();

  private TermBag() {}

  static TermBag of(Entry entry, Analyzer analyzer) {
    TermBag bag = new TermBag();
    Set<String> seen = new HashSet<>();
    for (Name name : Name.of(entry)) {
      if (seen.add(name.text())) {
        bag.addAll(analyzer.termsAndPhrases(Words.of(name.text())), IN_NAME);
      }
    }
    for (String text : prose(entry)) {
      if (seen.add(text)) {
        bag.addAll(analyzer.terms(Words.of(text)), 0);
      }
    }
    for (String topic : Topics.of(Words.of(entry.domain() + ", " + entry.subject()))) {
      bag.add(topicKey(topic), 0);
    }
    return bag;
  }

  /** Differs between two entries whenever their terms could. */
  static long fingerprint(Entry entry) {
    long hash = Ids.hash(entry.subject());
    for (Name name : Name.of(entry)) {
      hash = hash * 31 + Ids.hash(name.text());
    }
    hash = ~hash;
    for (String text : prose(entry)) {
      hash = hash * 31 + Ids.hash(text);
    }
    return hash;
  }

  /** The term that stands for a built-in domain, in whichever words it was spoken of. */
  static String topicKey(String domain) {
    return "topic:" + domain;
  }

  /** Never 0, which marks a free slot in a {@link Query}. */
  static int hash(String key) {
    long wide = Ids.hash(key) * 0x9E3779B97F4A7C15L;
    int hash = (int) (wide >>> Integer.SIZE);
    return hash == 0 ? 1 : hash;
  }

  int size() {
    return marks.size();
  }

  void copyTo(int[] hashes, byte[] termMarks, int start) {
    int at = start;
    for (Map.Entry<String, Integer> term : marks.entrySet()) {
      hashes[at] = hash(term.getKey());
      termMarks[at++] = term.getValue().byteValue();
    }
  }

  private static List<String> prose(Entry entry) {
    List<String> texts = new ArrayList<>();
    texts.add(entry.domain().equals(Domains.UNKNOWN) ? "" : entry.domain());
    texts.add(entry.summary());
    texts.add(entry.instruction());
    if (entry.chosen().isPresent()) {
      texts.add(entry.chosen().get().what());
      texts.add(entry.chosen().get().reason());
    }
    for (Option option : entry.rejected()) {
      texts.add(option.reason());
    }
    for (String file : entry.files()) {
      texts.add(FileMatcher.folderName(file));
    }
    return texts;
  }

  private void addAll(List<Term> terms, int flags) {
    for (Term term : terms) {
      add(term.key(), flags);
    }
  }

  private void add(String key, int flags) {
    int mark = marks.getOrDefault(key, 0) | flags;
    marks.put(key, (mark & COUNT) == COUNT ? mark : mark + 1);
  }
}
