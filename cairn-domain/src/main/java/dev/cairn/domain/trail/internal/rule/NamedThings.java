package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import java.util.HashSet;
import java.util.Set;

/** What a text names, to be held against the {@link RuleNames}. */
final class NamedThings {
  private final String text;
  private final Analyzer analyzer;
  private final Set<String> keys = new HashSet<>();

  NamedThings(String text, Analyzer analyzer) {
    this.text = text;
    this.analyzer = analyzer;
    for (Term term : analyzer.termsAndPhrases(Words.of(text))) {
      if (term.shape() != Term.Shape.PART) {
        keys.add(term.key());
      }
    }
  }

  boolean include(String name) {
    return Character.isIdeographic(name.codePointAt(0))
        ? text.contains(name)
        : keys.contains(analyzer.stem(name.replace(" ", "")));
  }
}
