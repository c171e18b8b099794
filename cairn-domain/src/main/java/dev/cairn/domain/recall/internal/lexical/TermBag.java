package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.Gist;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Topics;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Glob;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The distinct terms of one entry, as the index keeps them: a hash and a {@link TermFlags} each.
 */
final class TermBag {

  private final Map<String, Integer> marks = new LinkedHashMap<>();

  private TermBag() {}

  static TermBag of(Passage passage, Analyzer analyzer) {
    return of(Name.of(passage), prose(passage), analyzer);
  }

  static TermBag of(Entry entry, Analyzer analyzer) {
    TermBag bag = of(Name.of(entry), prose(entry), analyzer);
    for (String topic : Topics.of(Words.of(entry.domain() + ", " + entry.subject()))) {
      bag.add(topicKey(topic));
    }
    return bag;
  }

  private static TermBag of(List<Name> names, List<String> prose, Analyzer analyzer) {
    TermBag bag = new TermBag();
    Set<String> seen = new HashSet<>();
    for (Name name : names) {
      if (seen.add(name.text())) {
        bag.addName(name, analyzer);
      }
    }
    for (String text : prose) {
      if (seen.add(text)) {
        for (Term term : analyzer.terms(Words.of(text))) {
          bag.add(term.key());
        }
      }
    }
    return bag;
  }

  static long fingerprint(Passage passage) {
    return Ids.hash(passage.id() + passage.about() + passage.names() + passage.files());
  }

  /** Differs between two entries whenever their terms could. */
  static long fingerprint(Entry entry) {
    long hash = Ids.hash(entry.subject());
    for (Name name : Name.of(entry)) {
      hash = hash * 31 + Ids.hash(name.text()) + Ids.hash(name.role().name());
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

  private static List<String> prose(Passage passage) {
    // The words of its gist count twice.
    List<String> texts =
        new ArrayList<>(List.of(passage.about(), passage.text(), Gist.of(passage)));
    texts.add(FileMatcher.baseName(passage.place().file()));
    passage.files().forEach(file -> texts.add(FileMatcher.baseName(file)));
    return texts;
  }

  private static List<String> prose(Entry entry) {
    List<String> texts = new ArrayList<>();
    texts.add(entry.domain().equals(Entry.UNKNOWN_DOMAIN) ? "" : entry.domain());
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
      texts.add(Glob.folderName(file));
    }
    return texts;
  }

  private void addName(Name name, Analyzer analyzer) {
    List<Term> terms = analyzer.termsAndPhrases(Words.of(name.text()));
    for (Term term : terms) {
      marks.put(term.key(), TermFlags.inName(TermFlags.counted(markOf(term.key()))));
    }
    if (name.canBeNamedWhole()) {
      markWholeName(terms, name.role());
    }
    for (String item : name.items()) {
      markWholeName(analyzer.termsAndPhrases(Words.of(item)), name.role());
    }
  }

  /** A whole name is all its single words, or the one term that joins them all. */
  private void markWholeName(List<Term> terms, Name.Role role) {
    Set<String> singles = new HashSet<>();
    int end = 0;
    for (Term term : terms) {
      end = Math.max(end, term.to());
      if (term.isSingle()) {
        singles.add(term.key());
      }
    }
    for (Term term : terms) {
      if (term.isSingle() || (term.from() == 0 && term.to() == end)) {
        int length = term.isSingle() ? singles.size() : 1;
        marks.put(term.key(), TermFlags.partOfName(markOf(term.key()), length, role));
      }
    }
  }

  private void add(String key) {
    marks.put(key, TermFlags.counted(markOf(key)));
  }

  private int markOf(String key) {
    return marks.getOrDefault(key, 0);
  }
}
