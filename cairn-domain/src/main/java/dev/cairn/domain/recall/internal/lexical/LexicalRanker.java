package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.store.Cache;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ranks by the words and files that a task shares with each entry; see docs/ranking.md. */
public final class LexicalRanker implements Ranker {
  /** So many of the best matches get room in a reply before anything else that is local. */
  public static final int CLOSE_MATCHES = 5;

  private static final String CACHE_NAME = "terms";

  /** Of a longer task, such as one with a pasted log, only the two ends are read. */
  private static final int LONGEST_TASK = 32_000;

  private final Stemmer stemmer;
  private final Cache cache;
  private @Nullable TermIndex index;

  public LexicalRanker(Stemmer stemmer, Cache cache) {
    this.stemmer = stemmer;
    this.cache = cache;
  }

  @Override
  public List<Match> rank(Corpus corpus, ContextRequest request, int limit) {
    if (request.isGeneral() || (corpus.entries().isEmpty() && corpus.background().isEmpty())) {
      return List.of();
    }
    Analyzer analyzer = new Analyzer(stemmer);
    return new Search(corpus, indexOf(corpus), analyzer, ends(request.task()), request.files())
        .best(limit);
  }

  private synchronized TermIndex indexOf(Corpus corpus) {
    TermIndex current = index;
    if (current == null) {
      current = cache.read(CACHE_NAME).map(TermIndexCodec::read).orElse(TermIndex.EMPTY);
    }
    if (!current.isOf(corpus)) {
      current = current.updatedTo(corpus, new Analyzer(stemmer));
      cache.write(CACHE_NAME, TermIndexCodec.write(current));
    }
    index = current;
    return current;
  }

  private static String ends(String task) {
    int half = LONGEST_TASK / 2;
    return task.length() <= LONGEST_TASK
        ? task
        : task.substring(0, half) + "\n" + task.substring(task.length() - half);
  }
}
