package dev.cairn.domain.recall.internal.lexical;

import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A request, taken apart once for all that it is held against. */
final class Task {
  /** Of a longer task, such as one with a pasted log, only the two ends are read. */
  private static final int LONGEST = 32_000;

  /** A long prompt has any few words somewhere, so only those that stand this close count. */
  private static final int WORDS_APART = 16;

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

  /** The most words of a text that the task has close to each other. */
  int saysTogether(String text) {
    Set<String> phrase =
        new HashSet<>(Lists.map(wordsIn(analyzer.terms(Words.of(text))), Term::key));
    List<Term> said =
        Lists.filter(
            wordsIn(terms),
            term ->
                phrase.contains(term.key())
                    && query.weight(query.slotOf(TermBag.hash(term.key()))) > 0);
    int most = 0;
    for (int first = 0; first < said.size(); first++) {
      Set<String> near = new HashSet<>();
      int count = 0;
      for (int at = first;
          at < said.size() && said.get(at).from() - said.get(first).from() <= WORDS_APART;
          at++) {
        boolean samePiece = at > first && isOneName(said.get(at - 1), said.get(at));
        count += near.add(said.get(at).key()) && !samePiece ? 1 : 0;
      }
      most = Math.max(most, count);
    }
    return most;
  }

  /** The parts of {@code import.meta.glob} say one thing, not three. */
  private boolean isOneName(Term one, Term next) {
    return next.shape() != Term.Shape.PAIR
        && next.from() == one.to()
        && words.get(next.from()).joint().compareTo(Word.Joint.LINKED) <= 0;
  }

  private static List<Term> wordsIn(List<Term> terms) {
    return Lists.filter(
        terms,
        term ->
            term.shape() == Term.Shape.PAIR
                || (term.isSingle() && term.shape() != Term.Shape.CHARACTER));
  }
}
