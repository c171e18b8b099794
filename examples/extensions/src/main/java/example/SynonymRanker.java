package example;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.Ranker;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Knows the company's own words for things. A ranker by embeddings would have the same shape. */
public record SynonymRanker(Map<String, String> synonymBySubject) implements Ranker {
  @Override
  public List<Match> rank(Corpus corpus, ContextRequest request, int limit) {
    return corpus.all().stream()
        .map(entry -> match(entry, request.task()))
        .filter(match -> match.score() > 0)
        .toList();
  }

  private Match match(Entry entry, String task) {
    boolean named = mentions(task, entry.subject());
    String synonym = synonymBySubject.get(entry.subject());
    boolean meant = synonym != null && mentions(task, synonym);
    return new Match(entry.id(), named ? 2 : meant ? 1 : 0, named);
  }

  private static boolean mentions(String task, String words) {
    return task.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
  }
}
