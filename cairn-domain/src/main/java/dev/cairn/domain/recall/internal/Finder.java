package dev.cairn.domain.recall.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.CheckedEvidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Hit;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.Ranker.Corpus;
import dev.cairn.domain.recall.Ranker.Match;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.recall.internal.SearchWords.Fit;
import dev.cairn.domain.recall.internal.lexical.LexicalRanker;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.recall.internal.words.Topics;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One search through the entries and passages of a project. */
final class Finder {
  private static final int LONGEST_TEXT = 600;
  private static final int MOST_NEAR_MISSES = 10;

  // A hit's score is its fit, times FIT, plus what it earns for where the words are.
  private static final int FIT = 4;
  private static final int IN_NAME = 2 * FIT;
  private static final int ACTIVE = 2;
  private static final int PASSAGE = 1;

  private final String search;
  private final String project;
  private final Stemmer stemmer;
  private final SearchWords wanted;

  Finder(String search, String project, Stemmer stemmer) {
    if (Text.oneLine(search).isBlank()) {
      throw CairnException.refused(Message.of("Give the words to find."));
    }
    this.search = search;
    this.project = project;
    this.stemmer = stemmer;
    wanted = new SearchWords(search, stemmer);
  }

  List<Hit> find(List<Entry> entries, List<HandoffLine> passages, CheckedEvidence evidence) {
    Words words = Words.of(search);
    Set<String> topics = isOneWord(words) ? Topics.of(words) : Set.of();
    List<Hit> hits = new ArrayList<>();
    for (Entry entry : entries) {
      int score = score(entry);
      if (score > 0 || topics.contains(entry.domain())) {
        hits.add(hit(entry, score));
      }
    }
    if (hits.isEmpty()) {
      addNamed(entries, hits);
    }
    for (HandoffLine passage : passages) {
      Fit fit = wanted.fitOf(passage.text());
      if (fit != Fit.NONE) {
        String text = Text.oneLine(Secrets.without(passage.text()));
        int score = points(fit) + PASSAGE;
        hits.add(
            new Hit(project, passage.source(), passage.place(), text, "", Optional.empty(), score));
      }
    }
    addEvidence(evidence, hits);
    hits.sort(Hit.BEST_FIRST);
    return hits;
  }

  /**
   * A domain's Chinese word, or the domain's own: "postgres" alone must not list a whole domain.
   */
  private static boolean isOneWord(Words words) {
    return words.size() > 0
        && (words.get(0).isIdeograph()
            ? words.size() <= 4
            : words.size() == 1 && OrdinaryWords.contains(words.get(0).text()));
  }

  /** It comes after all that somebody recorded, and the worthiest first. */
  private void addEvidence(CheckedEvidence evidence, List<Hit> hits) {
    for (Passage found : evidence.gathered().passages()) {
      if (wanted.fitOf(found.about() + "\n" + found.text()) != Fit.NONE) {
        evidence.servable(found).ifPresent(passage -> hits.add(hit(passage)));
      }
    }
  }

  private Hit hit(Passage passage) {
    ServedPassage quotation = new Quoting(search, stemmer).of(passage, 0, /* strong= */ false);
    return new Hit(
        project,
        passage.source().spelling(),
        quotation.cite(),
        quotation.words(),
        "",
        Optional.empty(),
        0);
  }

  /** No entry has every word, but a sentence may still name one. */
  private void addNamed(List<Entry> entries, List<Hit> hits) {
    Corpus corpus = new Corpus(project, List.of(), entries, Set.of(), Set.of());
    Ranker ranker = new LexicalRanker(stemmer, Cache.NONE);
    for (Match match : ranker.rank(corpus, ContextRequest.of(search), MOST_NEAR_MISSES)) {
      hits.add(hit(Lists.filter(entries, entry -> entry.id().equals(match.id())).get(0), 0));
    }
  }

  private int score(Entry entry) {
    List<String> names = new ArrayList<>(entry.rejectedNames());
    names.add(entry.subject());
    int best = entry.id().equals(search.strip()) ? points(Fit.EQUAL) + IN_NAME : 0;
    for (String name : names) {
      Fit fit = wanted.fitOf(name);
      best = Math.max(best, fit == Fit.NONE ? 0 : points(fit) + IN_NAME);
    }
    if (best > 0) {
      return best;
    }
    List<String> texts = shownTexts(entry);
    texts.add(entry.domain().equals(Entry.UNKNOWN_DOMAIN) ? "" : entry.domain());
    texts.add(entry.source().userSaid());
    texts.addAll(entry.keywords());
    texts.addAll(entry.files());
    texts.addAll(entry.commits());
    texts.addAll(entry.forbid());
    texts.addAll(entry.revisit().when());
    return points(wanted.fitOf(String.join("\n", texts)));
  }

  private static int points(Fit fit) {
    return FIT * Arrays.binarySearch(Fit.values(), fit);
  }

  private Hit hit(Entry entry, int score) {
    String text = Text.excerpt(String.join(" | ", shownTexts(entry)), LONGEST_TEXT);
    int total = score + (entry.isActive() ? ACTIVE : 0);
    return new Hit(project, Hit.MEMORY, "", text, entry.id(), Optional.of(entry.status()), total);
  }

  private static List<String> shownTexts(Entry entry) {
    GivenTexts said = new GivenTexts();
    List<String> texts = new ArrayList<>();
    for (String text :
        List.of(entry.subject(), entry.summary(), entry.reason(), entry.instruction())) {
      texts.add(said.once(text));
    }
    for (Option option : entry.alternatives()) {
      String reason = said.once(option.reason());
      texts.add("✗ " + option.what() + (reason.isEmpty() ? "" : ": " + reason));
    }
    texts.removeIf(String::isEmpty);
    return texts;
  }
}
