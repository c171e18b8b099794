package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.recall.internal.words.Analyzer;
import dev.cairn.domain.recall.internal.words.EverydayWords;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Term;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** What a stated rule names. A text is about the same thing if it has one of those names. */
final class RuleTopic {
  /** How rules are worded and how people type, which says nothing of what a rule is about. */
  private static final Set<String> WORDING =
      PlainWords.set(
          "afaik always btw cant didnt doesnt dont ever fyi gonna hmm im imo isnt ive lol never nope"
              + " please pls plz remember thats ugh use using wanna wont yeah yep youre");

  private static final String WORDING_IN_CHINESE = "不要别再以后今后下次每次记住禁止永远之前使用项目一下必须统一";

  /** What follows these is a name, even if it is spelled like an ordinary word. */
  private static final Set<String> BEFORE_NAME = PlainWords.set("tried");

  private static final int SHARED_PAIRS = 2;

  private final Set<String> names = new HashSet<>();
  private final Set<String> pairs = new HashSet<>();

  RuleTopic(String quote, Set<String> everydayWords, Analyzer analyzer) {
    Words words = Words.of(quote);
    for (Term term : analyzer.termsAndPhrases(words)) {
      String joined = words.join(term.from(), term.to());
      if (isWording(words, term) || everydayWords.contains(EverydayWords.key(joined))) {
        continue;
      }
      if (term.shape() == Term.Shape.PAIR) {
        pairs.add(term.key());
      } else if (term.shape() == Term.Shape.PHRASE
          || (term.shape() == Term.Shape.WORD && isName(words, term, joined))) {
        names.add(term.key());
      }
    }
  }

  /** The keys by which a text is compared. */
  static Set<String> keysOf(String text, Analyzer analyzer) {
    Set<String> keys = new HashSet<>();
    for (Term term : analyzer.termsAndPhrases(Words.of(text))) {
      keys.add(term.key());
    }
    return keys;
  }

  boolean isNamedBy(Set<String> keys) {
    int shared = 0;
    for (String key : keys) {
      shared += names.contains(key) ? SHARED_PAIRS : pairs.contains(key) ? 1 : 0;
    }
    return shared >= SHARED_PAIRS;
  }

  private static boolean isName(Words words, Term term, String joined) {
    int at = term.from();
    boolean inCapitals =
        words.text().startsWith(joined.toUpperCase(Locale.ROOT), words.get(at).start());
    return !OrdinaryWords.contains(joined)
        || (words.isCapitalised(at) && !inCapitals)
        || (at > 0 && BEFORE_NAME.contains(words.get(at - 1).text()) && !joined.endsWith("ing"));
  }

  private static boolean isWording(Words words, Term term) {
    if (term.shape() == Term.Shape.PAIR) {
      return WORDING_IN_CHINESE.contains(term.key());
    }
    return WORDING.contains(words.get(term.from()).text())
        || WORDING.contains(words.get(term.to() - 1).text());
  }
}
