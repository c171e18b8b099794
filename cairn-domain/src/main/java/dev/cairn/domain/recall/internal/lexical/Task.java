package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import java.util.List;

/** A request, taken apart once for all that it is held against. */
final class Task {
  /** Of a longer task, such as one with a pasted log, only the two ends are read. */
  private static final int LONGEST = 32_000;

  private final Analyzer analyzer;
  private final Words words;
  private final List<Term> terms;
  private final Query query;
  private final FileMatcher files;

  Task(ContextRequest request, Analyzer analyzer) {
    String text = ends(request.task());
    this.analyzer = analyzer;
    words = Words.of(text);
    terms = analyzer.termsAndPhrases(words);
    query = new Query(words, terms, request.files(), analyzer);
    files = new FileMatcher(request.files(), text);
  }

  Analyzer analyzer() {
    return analyzer;
  }

  Words words() {
    return words;
  }

  List<Term> terms() {
    return terms;
  }

  Query query() {
    return query;
  }

  FileMatcher files() {
    return files;
  }

  private static String ends(String task) {
    int half = LONGEST / 2;
    return task.length() <= LONGEST
        ? task
        : task.substring(0, half) + "\n" + task.substring(task.length() - half);
  }
}
