package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Finds the things that a rule is about: what it says to use or to leave, and proper names. A
 * single ordinary word is too little to know a later task by.
 */
final class RuleNames {
  private static final Set<String> BEFORE_A_THING =
      PlainWords.set(
          "add adding avoid bring change dropped edit import install mock no not over rid suggest"
              + " touch tried upgrade use used uses using");

  private static final Set<String> ARTICLES = PlainWords.set("a an any more of our the");

  /** How people type, and the files in which they ask for a rule to be kept. */
  private static final Set<String> NO_NAMES =
      PlainWords.set(
          "agents again always anymore btw cant claude didnt doesnt dont ever fyi gemini hmm isnt"
              + " ive lol never nope pls plz thats ugh wont yeah yep youre");

  private static final List<String> BEFORE_A_THING_IN_CHINESE = List.of("用", "试过");
  private static final String AFTER_A_THING_IN_CHINESE = "了的来做和或";

  private static final int SHORTEST = 3;
  private static final int MOST = 8;

  private RuleNames() {}

  /** Each in lower case, with its words between spaces. */
  static List<String> in(String sentence) {
    Words words = Words.of(sentence);
    List<String> names = new ArrayList<>();
    for (int at = 0; at < words.size(); at++) {
      String name = words.get(at).isIdeograph() ? ideographsAt(words, at) : nameAt(words, at);
      if (!name.isEmpty() && !names.contains(name)) {
        names.add(name);
      }
    }
    return Lists.first(names, MOST);
  }

  private static String nameAt(Words words, int at) {
    Word word = words.get(at);
    if (words.splitsIdentifier(at) || word.joint() == Word.Joint.LINKED || !isContent(word)) {
      return "";
    }
    int end = at + 1;
    while (words.splitsIdentifier(end) || isLinked(words, end)) {
      end++;
    }
    String name = words.join(at, end);
    boolean isObject = followsVerb(words, at);
    boolean unusual =
        (name.length() >= SHORTEST || (at > 0 && words.get(at - 1).text().equals("use")))
            && !name.endsWith("ing")
            && !OrdinaryWords.contains(name);
    boolean shouted = words.text().startsWith(name.toUpperCase(Locale.ROOT), word.start());
    boolean proper = words.isCapitalised(at) && !shouted;
    if ((unusual && (isObject || at == 0 || proper))
        || (isObject && (proper || isTried(words, at)))) {
      return name;
    }
    boolean twoWords =
        end < words.size()
            && words.get(end).joint() == Word.Joint.SPACED
            && !words.get(end).isIdeograph()
            && isContent(words.get(end));
    boolean isSubject =
        at == 1
            && words.get(0).text().equals("the")
            && end + 1 < words.size()
            && words.get(end + 1).text().equals("is");
    return (isObject || isSubject) && twoWords ? name + " " + words.get(end).text() : "";
  }

  /** Chinese has no spaces, so the thing runs from the verb to the next pause or particle. */
  private static String ideographsAt(Words words, int at) {
    String before = words.text().substring(0, words.get(at).start());
    if (!Lists.any(BEFORE_A_THING_IN_CHINESE, before::endsWith)) {
      return "";
    }
    int end = at;
    while (end < words.size()
        && words.get(end).isIdeograph()
        && (end == at || words.get(end).joint() == Word.Joint.GLUED)
        && !AFTER_A_THING_IN_CHINESE.contains(words.get(end).text())) {
      end++;
    }
    return end - at >= SHORTEST ? words.join(at, end) : "";
  }

  private static boolean followsVerb(Words words, int at) {
    int verb = at - 1;
    while (verb > 0 && ARTICLES.contains(words.get(verb).text())) {
      verb--;
    }
    // In Chinese, a Latin word is nearly always the name of something.
    return verb >= 0
        && (BEFORE_A_THING.contains(words.get(verb).text()) || words.get(verb).isIdeograph());
  }

  /** "We tried moment" names a product, though it is spelled like an ordinary word. */
  private static boolean isTried(Words words, int at) {
    return words.get(at - 1).text().equals("tried") && !words.get(at).text().endsWith("ing");
  }

  private static boolean isLinked(Words words, int at) {
    return at < words.size() && words.get(at).joint() == Word.Joint.LINKED;
  }

  private static boolean isContent(Word word) {
    return !word.isFiller()
        && !word.isNumber()
        && !NO_NAMES.contains(word.text())
        && !BEFORE_A_THING.contains(word.text());
  }
}
