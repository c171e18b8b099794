package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.store.Cache;
import java.util.ArrayList;
import java.util.List;

/**
 * Ranks by the words and files that a task shares with each entry and passage; see docs/ranking.md.
 */
public final class LexicalRanker implements Ranker {
  /** So many of the best matches get room in a reply before anything else that is local. */
  public static final int CLOSE_MATCHES = 5;

  private final Stemmer stemmer;
  private final CachedIndex entryTerms;
  private final CachedIndex passageTerms;

  public LexicalRanker(Stemmer stemmer, Cache cache) {
    this.stemmer = stemmer;
    entryTerms = new CachedIndex(cache, "terms");
    passageTerms = new CachedIndex(cache, "evidence-terms");
  }

  @Override
  public void prepare(Evidence evidence) {
    indexOf(evidence);
  }

  @Override
  public List<Match> rank(Corpus corpus, ContextRequest request, int limit) {
    boolean hasEvidence = !corpus.evidence().passages().isEmpty();
    if (request.isGeneral()
        || (corpus.entries().isEmpty() && corpus.background().isEmpty() && !hasEvidence)) {
      return List.of();
    }
    Task task = new Task(request, new Analyzer(stemmer));
    SharedTerms inEntries = new SharedTerms(indexOf(corpus), task.query());
    if (!hasEvidence) {
      inEntries.weighAmong(List.of(inEntries));
      return inOrder(new Search(corpus, inEntries, task).best(limit), List.of());
    }
    SharedTerms inPassages = new SharedTerms(indexOf(corpus.evidence()), task.query());
    inEntries.weighAmong(List.of(inEntries, inPassages));
    inPassages.weighAmong(List.of(inEntries, inPassages));
    List<Match> all =
        inOrder(
            new Search(corpus, inEntries, task).best(limit),
            new PassageSearch(corpus, inPassages, task).best());
    return all.subList(0, Math.min(limit, all.size()));
  }

  /** Merges two rankings, each of which keeps its order. A sure entry comes before any passage. */
  private static List<Match> inOrder(List<Match> entries, List<Match> passages) {
    List<Match> merged = new ArrayList<>();
    int entry = 0;
    int passage = 0;
    while (entry < entries.size() || passage < passages.size()) {
      boolean entryIsNext =
          passage == passages.size()
              || (entry < entries.size() && leads(entries.get(entry), passages.get(passage)));
      Match next = entryIsNext ? entries.get(entry++) : passages.get(passage++);
      merged.add(new Match(next.id(), 1.0 / (merged.size() + 1), next.sure(), next.name()));
    }
    return merged;
  }

  private static boolean leads(Match entry, Match passage) {
    return entry.sure() || (!passage.sure() && entry.score() >= passage.score());
  }

  private TermIndex indexOf(Corpus corpus) {
    int size = corpus.entries().size() + corpus.background().size();
    TermIndex last = entryTerms.last(corpus.revision(), size);
    return last.isOf(corpus.revision(), size)
        ? last
        : entryTerms.keep(
            last.updatedTo(
                corpus.revision(),
                corpus.all(),
                TermBag::fingerprint,
                TermBag::of,
                new Analyzer(stemmer)));
  }

  private TermIndex indexOf(Evidence evidence) {
    int size = evidence.passages().size();
    TermIndex last = passageTerms.last(evidence.revision(), size);
    return last.isOf(evidence.revision(), size)
        ? last
        : passageTerms.keep(
            last.updatedTo(
                evidence.revision(),
                evidence.passages(),
                TermBag::fingerprint,
                TermBag::of,
                new Analyzer(stemmer)));
  }
}
