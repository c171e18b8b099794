package dev.cairn.domain.recall.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Sentences;
import dev.cairn.domain.wording.internal.Stance;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Chooses the run of a passage's sentences that tells a task the most. */
final class Quoting {
  /** In characters. */
  private static final int LONGEST = 320;

  private static final int LONGEST_ABOUT = 110;
  private static final int LONGEST_TASK = 2000;

  /** A sentence that refuses, or says why, counts as much as so many of the task's terms. */
  private static final int STANCE = 2;

  private final Analyzer analyzer;
  private final String task;

  Quoting(String task, Stemmer stemmer) {
    this.task = task;
    analyzer = new Analyzer(stemmer);
  }

  ServedPassage of(Passage passage, int rank, boolean strong) {
    String words = passage.words();
    return new ServedPassage(
        passage.id(),
        passage.source(),
        passage.place().cite(),
        shortened(passage.about()),
        words.length() <= LONGEST ? words : bestRun(Sentences.of(words)),
        rank,
        strong);
  }

  /** Drops whole parts, where it has parts. */
  private static String shortened(String about) {
    int part = about.length() <= LONGEST_ABOUT ? -1 : about.lastIndexOf("; ", LONGEST_ABOUT);
    return Text.excerpt(part > 0 ? about.substring(0, part) : about, LONGEST_ABOUT);
  }

  private String bestRun(List<String> sentences) {
    List<Set<String>> terms = Lists.map(sentences, this::termsOf);
    List<Set<Stance>> stances = Lists.map(sentences, Stance::in);
    Set<String> taskTerms = termsOf(Text.excerpt(task, LONGEST_TASK));
    String best = "";
    int highest = -1;
    for (int from = 0; from < sentences.size(); from++) {
      StringBuilder run = new StringBuilder();
      Set<String> shared = new HashSet<>();
      Set<Stance> said = new HashSet<>();
      int to = from;
      while (to < sentences.size()
          && (to == from || run.length() + sentences.get(to).length() <= LONGEST)) {
        run.append(sentences.get(to));
        shared.addAll(terms.get(to));
        said.addAll(stances.get(to++));
      }
      shared.retainAll(taskTerms);
      said.remove(Stance.LIMIT);
      int score = shared.size() + STANCE * said.size();
      if (score > highest) {
        highest = score;
        String marked = (from > 0 ? Text.CUT : "") + run + (to < sentences.size() ? Text.CUT : "");
        best = Text.excerpt(marked, LONGEST + 2);
      }
    }
    return best;
  }

  private Set<String> termsOf(String text) {
    return new HashSet<>(Lists.map(analyzer.terms(Words.of(text)), Term::key));
  }
}
