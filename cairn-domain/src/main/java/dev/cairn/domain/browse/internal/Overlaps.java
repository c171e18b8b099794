package dev.cairn.domain.browse.internal;

import dev.cairn.domain.browse.Overlap;
import dev.cairn.domain.learning.Provenance;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a person what a task has in common with an entry. It judges nothing: a ranker does. */
public final class Overlaps {
  private final Analyzer analyzer;
  private final Map<String, String> taskWords;
  private final List<String> files;

  public Overlaps(ContextRequest request, Stemmer stemmer) {
    analyzer = new Analyzer(stemmer);
    taskWords = wordsByStem(request.task(), analyzer);
    files = request.files();
  }

  /** Each word is named once, in the most telling part that has it. */
  public List<Overlap> with(Entry entry) {
    Set<String> named = new HashSet<>();
    List<Overlap> overlaps = new ArrayList<>();
    for (Overlap.Part part : Overlap.Part.values()) {
      List<String> shared =
          switch (part) {
            case SUBJECT -> wordsIn(List.of(entry.subject()));
            case REJECTED -> wordsIn(Lists.concat(entry.rejectedNames(), entry.forbid()));
            case KEYWORDS -> wordsIn(entry.keywords());
            case REASON -> wordsIn(List.of(entry.summary(), entry.reason(), entry.instruction()));
            case QUOTE -> wordsIn(Provenance.of(entry).map(Provenance::quote).stream().toList());
            case FILES ->
                Lists.filter(
                    files, file -> Lists.any(entry.files(), it -> Glob.of(it).matches(file)));
          };
      List<String> fresh = Lists.filter(shared, named::add);
      if (!fresh.isEmpty()) {
        overlaps.add(new Overlap(part, fresh));
      }
    }
    return overlaps;
  }

  public List<Overlap> with(ServedPassage passage) {
    List<String> shared = wordsIn(List.of(passage.words()));
    return shared.isEmpty() ? List.of() : List.of(new Overlap(Overlap.Part.QUOTE, shared));
  }

  /** The task's words that the texts have, in any form. */
  private List<String> wordsIn(List<String> texts) {
    Map<String, String> shared = new LinkedHashMap<>(taskWords);
    shared.keySet().retainAll(wordsByStem(String.join("\n", texts), analyzer).keySet());
    return List.copyOf(shared.values());
  }

  static Map<String, String> wordsByStem(String text, Analyzer analyzer) {
    Words words = Words.of(text);
    Map<String, String> byStem = new LinkedHashMap<>();
    for (Term term : analyzer.terms(words)) {
      if (term.shape() == Term.Shape.PAIR
          || (term.isSingle() && term.shape() != Term.Shape.CHARACTER)) {
        byStem.putIfAbsent(term.key(), words.join(term.from(), term.to()));
      }
    }
    return byStem;
  }
}
